#include "core/surface/explain_rain.h"

namespace craton {

RainStory explainRain(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                      const Vec3& point) {
    RainStory story;
    for (const float rain_mm : climateAt(planet, climate, height_m, point).rain_mm) {
        story.rain_mm += rain_mm;
    }
    story.sentences.push_back({translatable("Core", "About %1 mm falls here in a year."),
                               {toText(std::round(story.rain_mm))}});
    return story;
}

} // namespace craton
