#include "ui/look/colours.h"

#include <algorithm>
#include <array>

namespace craton::colours {
namespace {

struct Shade {
    QRgb light;
    QRgb dark;
    QColor now{qRed(dark), qGreen(dark), qBlue(dark)};
};

/// No two are equal in one appearance, since `following` knows them by their values.
constinit std::array<Shade, 13> shades{{{0xfffefb, 0x12161d},
                                        {0xf4f1ea, 0x191e27},
                                        {0xfcfaf6, 0x202631},
                                        {0xe7e2d7, 0x2a3240},
                                        {0xd8d1c3, 0x333c4b},
                                        {0xa59e90, 0x5f6979},
                                        {0x6a6458, 0x9aa4b3},
                                        {0x28251f, 0xe6e9ee},
                                        {0x9c5412, 0xe6b465},
                                        {0x256ea6, 0x7dbde8},
                                        {0xb8442a, 0xf08a6c},
                                        {0x4a7230, 0xa3cc84},
                                        {0xf6d8cf, 0x5a2a2a}}};

} // namespace

const QColor& kField = shades[0].now;
const QColor& kPanel = shades[1].now;
const QColor& kCard = shades[2].now;
const QColor& kRaised = shades[3].now;
const QColor& kLine = shades[4].now;
const QColor& kFaint = shades[5].now;
const QColor& kMuted = shades[6].now;
const QColor& kText = shades[7].now;
const QColor& kAccent = shades[8].now;
const QColor& kWater = shades[9].now;
const QColor& kWarmth = shades[10].now;
const QColor& kGrowth = shades[11].now;
const QColor& kTrouble = shades[12].now;

void useDark(bool dark) {
    for (Shade& shade : shades) {
        shade.now = QColor(dark ? shade.dark : shade.light);
    }
}

bool isDark() {
    return kPanel.lightness() < kText.lightness();
}

const QColor* following(const QColor& colour) {
    const auto* found = std::ranges::find(shades, colour, &Shade::now);
    return found == shades.end() ? nullptr : &found->now;
}

} // namespace craton::colours
