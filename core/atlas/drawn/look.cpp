#include "core/atlas/drawn/look.h"

namespace craton::drawn {
namespace {

/// By `MapTint`.
using Palette = std::array<QRgb, kTintNames.size()>;
constexpr Palette kInk{0x000000, 0x000000, 0xffffff, 0xffffff, 0xffffff, 0xffffff};
constexpr Palette kParchment{0x38261a, 0x2f5566, 0xf2e7cb, 0x84b8b8, 0x93a868, 0xc4a682};

} // namespace

Look lookOf(std::string_view style, const Marks& marks, bool black_only, double thinnest_pt) {
    Look look{.washed = style == "parchment" && !black_only, .thinnest_pt = thinnest_pt};
    std::ranges::copy(look.washed ? kParchment : kInk, look.colours.begin());
    look.weights.fill(1);
    const auto changes = marks.styles.find(look.washed ? "parchment" : "ink");
    if (changes == marks.styles.end()) {
        return look;
    }
    for (const auto& [weight, times] : changes->second.weights) {
        look.weights[static_cast<int>(weight)] = times;
    }
    if (black_only) {
        return look;
    }
    const auto& colours = changes->second.colours;
    // In ink, all that is white is bare paper, and all lines are from one bottle.
    for (std::size_t tint = 0; tint < kInk.size() && !look.washed; ++tint) {
        const auto chosen = colours.find(kInk[tint] == 0 ? MapTint::Ink : MapTint::Paper);
        look.colours[tint] = chosen == colours.end() ? kInk[tint] : chosen->second;
    }
    for (const auto& [tint, rgb] : colours) {
        look.colours[static_cast<int>(tint)] = rgb;
    }
    return look;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto part = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue())};
}

} // namespace craton::drawn
