#pragma once

#include <QColor>

/// The studio's colours: blue-black surfaces that leave the world the brightest thing in sight,
/// and one warm accent.
namespace craton::colours {

// For the sky, and for marks over the world. They are the same in a light window and a dark one.
inline constexpr QColor kSpace(0x0b, 0x0e, 0x14);
inline constexpr QColor kChalk(0xf4, 0xf2, 0xec);
inline constexpr QColor kGold(0xf0, 0xc0, 0x70);
inline constexpr QColor kCoral(0xf0, 0x8a, 0x6c);
inline constexpr QColor kAzure(0x8d, 0xcd, 0xf8);

// For widgets only. Read them when painting, or pass them as they are to `iconOf` and `fillWith`.
inline constexpr QColor kField(0x12, 0x16, 0x1d);
inline constexpr QColor kPanel(0x19, 0x1e, 0x27);
inline constexpr QColor kCard(0x20, 0x26, 0x31);
inline constexpr QColor kRaised(0x2a, 0x32, 0x40);
inline constexpr QColor kLine(0x33, 0x3c, 0x4b);
inline constexpr QColor kFaint(0x5f, 0x69, 0x79);
inline constexpr QColor kMuted(0x9a, 0xa4, 0xb3);
inline constexpr QColor kText(0xe6, 0xe9, 0xee);
inline constexpr QColor kAccent(0xe6, 0xb4, 0x65);
inline constexpr QColor kWater(0x7d, 0xbd, 0xe8);
inline constexpr QColor kWarmth(0xf0, 0x8a, 0x6c);
inline constexpr QColor kTrouble(0x5a, 0x2a, 0x2a);

inline QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace craton::colours
