#include "core/atlas/legend.h"

namespace craton {

LegendSymbol boundarySymbol(BoundaryClass /*kind*/, QSize size) {
    QImage sample(size, QImage::Format_ARGB32_Premultiplied);
    sample.fill(Qt::transparent);
    return {translatable("Core", "Plate boundary"), sample};
}

std::vector<LegendSymbol> boundaryLegend(QSize size) {
    return {boundarySymbol(BoundaryClass::Collision, size)};
}

} // namespace craton
