#include "core/atlas/boundary_lines.h"

#include <cmath>

namespace craton {
namespace {

enum class Ornament : std::uint8_t { None, Teeth, Double, Ticks, Dashes };

struct Symbol {
    const char* title;
    Rgb colour;
    Ornament ornament;
    float width_px;
};

/// In the order of `BoundaryClass`.
constexpr std::array<Symbol, 6> kSymbols{{
    {translatable("Core", "Continents colliding"), 0x7a1f6b, Ornament::Teeth, 2.2F},
    {translatable("Core", "Ocean sinking under a continent"), 0x1b1b24, Ornament::Teeth, 1.5F},
    {translatable("Core", "Ocean sinking under an island arc"), 0x1450b4, Ornament::Teeth, 1.5F},
    {translatable("Core", "Spreading ridge"), 0xc4271c, Ornament::Double, 1.4F},
    {translatable("Core", "Continent tearing apart"), 0xc25a00, Ornament::Ticks, 1.4F},
    {translatable("Core", "Plates sliding past"), 0x30403c, Ornament::None, 1},
}};
constexpr Symbol kSuture{translatable("Core", "Old collision"), 0x5c4030, Ornament::Dashes, 1.1F};
constexpr Symbol kPlain{nullptr, 0x55585c, Ornament::None, 1.5F};

/// A pale rim keeps a line legible over any colour.
constexpr float kHaloPx = 2.2F;

/// A line that can be walked by distance.
class Course {
public:
    explicit Course(Polyline points)
        : points_(std::move(points)), along_(distancesAlong(points_)), cap_(capOf(points_)) {}

    const Polyline& points() const { return points_; }
    const Cap& cap() const { return cap_; }

    Vec3 at(double along_rad) const {
        along_rad = std::clamp(along_rad, 0.0, along_.back());
        const auto next =
            std::upper_bound(along_.begin(), along_.end() - 1, along_rad) - along_.begin();
        const double share =
            (along_rad - along_[next - 1]) / (along_[next] - along_[next - 1] + 1e-15);
        return (points_[next - 1] + (points_[next] - points_[next - 1]) * share).normalized();
    }

    /// Facing the way that the line runs over a few pixels.
    SymbolAxes axesAt(const View& view, double along_rad) const {
        const double reach_rad = 3 * view.pixelRad();
        return view.axesAt(at(along_rad), at(along_rad + reach_rad) - at(along_rad - reach_rad));
    }

    /// The two lines that run `gap_px` apart on either side of it.
    std::array<Polyline, 2> rails(const View& view, double gap_px) const {
        std::array<Polyline, 2> rails;
        for (const double along_rad : along_) {
            const SymbolAxes axes = axesAt(view, along_rad);
            rails[0].push_back(axes.at(0, gap_px / 2));
            rails[1].push_back(axes.at(0, -gap_px / 2));
        }
        return rails;
    }

    /// Distances about `spacing_px` apart, centred on the line, whose points may be in sight.
    std::vector<double> stations(const View& view, double spacing_px) const {
        const auto count = std::lround(along_.back() / (spacing_px * view.pixelRad()));
        std::vector<double> stations;
        for (long k = 0; k < count; ++k) {
            const double along_rad =
                along_.back() * (static_cast<double>(k) + 0.5) / static_cast<double>(count);
            if (view.mayShow({at(along_rad), 0})) {
                stations.push_back(along_rad);
            }
        }
        return stations;
    }

private:
    Polyline points_;
    std::vector<double> along_;
    Cap cap_;
};

/// They point into the plate that rides over the other.
void drawTeeth(const View& view, const Course& course, Ink& ink, Ink& halo) {
    constexpr double kHalfBasePx = 3.6;
    constexpr double kHeightPx = 6.4;
    for (const double along : course.stations(view, 15)) {
        const SymbolAxes axes = course.axesAt(view, along);
        const Polyline tooth{axes.at(-kHalfBasePx, 0), axes.at(0, kHeightPx),
                             axes.at(kHalfBasePx, 0)};
        ink.triangle(tooth[0], tooth[1], tooth[2]);
        halo.stroke(tooth, kHaloPx);
    }
}

void drawTicks(const View& view, const Course& course, float width_px, Ink& ink) {
    constexpr double kArmPx = 3.4;
    for (const double along : course.stations(view, 8)) {
        const SymbolAxes axes = course.axesAt(view, along);
        ink.stroke(Polyline{axes.at(0, -kArmPx), axes.at(0, kArmPx)}, 0.8F * width_px);
    }
}

void drawDashes(const View& view, const Course& course, float width_px, Ink& ink) {
    const double reach = 2 * view.pixelRad();
    for (const double along : course.stations(view, 8)) {
        ink.stroke(Polyline{course.at(along - reach), course.at(along), course.at(along + reach)},
                   width_px);
    }
}

void drawLine(const View& view, const Course& course, const Symbol& symbol, Ink& ink, Ink& halo) {
    constexpr float kDoubleGapPx = 3;
    if (symbol.ornament == Ornament::Dashes) {
        drawDashes(view, course, symbol.width_px, ink);
        return;
    }
    if (symbol.ornament == Ornament::Double) {
        for (const Polyline& rail : course.rails(view, kDoubleGapPx)) {
            ink.stroke(rail, symbol.width_px);
        }
        halo.stroke(course.points(), symbol.width_px + kDoubleGapPx + kHaloPx);
        return;
    }
    ink.stroke(course.points(), symbol.width_px);
    halo.stroke(course.points(), symbol.width_px + kHaloPx);
    if (symbol.ornament == Ornament::Teeth) {
        drawTeeth(view, course, ink, halo);
    } else if (symbol.ornament == Ornament::Ticks) {
        drawTicks(view, course, symbol.width_px, ink);
    }
}

class BoundaryLines final : public Painting {
public:
    BoundaryLines(const History& history, bool symbols) {
        if (symbols) {
            for (const Suture& suture : history.sutures) {
                add(kSuture, suture.points);
            }
        }
        for (const Boundary& boundary : history.boundaries) {
            add(symbols ? kSymbols[static_cast<int>(boundary.kind)] : kPlain, boundary.points);
        }
    }

    std::vector<Ink> inks(const View& view) const override {
        std::vector<Ink> inks = inksOf(Ink(view, 0xffffff, 0.5F));
        for (const auto& [symbol, courses] : groups_) {
            Ink ink(view, symbol->colour, 1);
            for (const Course& course : courses) {
                if (view.mayShow(course.cap())) {
                    checkCancelled();
                    drawLine(view, course, *symbol, ink, inks.front());
                }
            }
            inks.push_back(std::move(ink));
        }
        return inks;
    }

private:
    struct Group {
        const Symbol* symbol;
        std::vector<Course> courses;
    };

    void add(const Symbol& symbol, const Polyline& points) {
        if (points.size() < 2) {
            return;
        }
        auto group = std::ranges::find(groups_, &symbol, &Group::symbol);
        if (group == groups_.end()) {
            group = groups_.insert(group, {&symbol, {}});
        }
        group->courses.emplace_back(points);
    }

    std::vector<Group> groups_;
};

} // namespace

std::unique_ptr<const Painting> paintBoundaries(const History& history, bool symbols) {
    return std::make_unique<BoundaryLines>(history, symbols);
}

const char* boundaryTitle(BoundaryClass kind) {
    return kSymbols.at(static_cast<int>(kind)).title;
}

const char* sutureTitle() {
    return kSuture.title;
}

} // namespace craton
