#include "core/strokes/strokes.h"

namespace craton {

void validateStrokes(const Recipe& /*recipe*/) {}

Stage firstStageOf(const Stroke& /*stroke*/) {
    return Stage::Relief;
}

double reachKm(const Stroke& stroke) {
    return stroke.radius_km;
}

void paintHistory(const Brushwork& /*work*/, History& /*history*/) {}
void paintRelief(const Brushwork& /*work*/, Relief& /*relief*/) {}
void paintClimate(const Brushwork& /*work*/, Climate& /*climate*/) {}
void paintGround(const Brushwork& /*work*/, Erosion& /*erosion*/) {}
void paintCover(const Brushwork& /*work*/, const Field<float>& /*height_m*/, Cover& /*cover*/) {}

} // namespace craton
