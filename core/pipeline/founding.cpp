#include "core/pipeline/founding.h"

#include "core/closeup/kingdom.h"
#include "core/pipeline/pipeline.h"
#include "core/strokes/stroke_shape.h"
#include "core/strokes/trace.h"
#include "core/surface/koppen.h"

namespace craton {
namespace {

/// The drawn coast is kept over this many times the close-up's width, so that land which runs off
/// the sheet has room to end.
constexpr double kSurround = 1.3;
constexpr int kCoastSide = 1560;
/// Of the sheet's width.
constexpr double kRangeRadius = 1.0 / 36;
constexpr double kRiverRadius = 1.0 / 260;
constexpr double kLongestCove = 1.0 / 16;

constexpr int kMostTrials = 4;
/// A place is taken at once if this share of the kingdom has the climate.
constexpr double kGoodShare = 0.7;

/// Pixels that are wider than the close-up's cells would show as steps. Finer ones need no blur,
/// which would blunt the capes.
double blurKm(const Tracing& tracing) {
    return std::max(tracing.columns, tracing.rows) < kCoastSide / 2 ? tracing.km_per_px : 0;
}

/// The sheet's land, read at any place on the plane.
class Sheet {
public:
    Sheet(const Tracing& tracing, std::uint64_t seed)
        : tracing_(tracing), pixels_{tracing.widthKm(), std::max(tracing.columns, tracing.rows),
                                     tracing.columns, tracing.rows},
          inland_km_(blurred(pixels_, insideKm(pixels_, tracing.land, tracing.widthKm()),
                             blurKm(tracing))),
          coves_(Key(seed)("drawn coves"), kLongestCove, 2.0 / kCoastSide, 0.6) {
        for (Node node = 0; node < pixels_.size(); ++node) {
            if (tracing.land[node] != 0) {
                land_px_.extend(Eigen::Vector2d(node % tracing.columns, node / tracing.columns));
            }
        }
        // A map has a border, so its land stops short of the sheet's edge even where it goes on.
        const double inset_px = 0.012 * pixels_.side;
        read_px_ = {Eigen::Vector2d::Zero(),
                    Eigen::Vector2d(tracing.columns - 1, tracing.rows - 1)};
        const Eigen::Vector2d inset = (land_px_.sizes() / 2).cwiseMin(inset_px);
        for (const auto& [low, high, axis] : {std::tuple(Tracing::Left, Tracing::Right, 0),
                                              std::tuple(Tracing::Top, Tracing::Bottom, 1)}) {
            if (tracing.goes_on[low]) {
                read_px_.min()[axis] = land_px_.min()[axis] + inset[axis];
            }
            if (tracing.goes_on[high]) {
                read_px_.max()[axis] = land_px_.max()[axis] - inset[axis];
            }
        }
    }

    bool isLand(const PlaneKm& at) const {
        const double width_km = tracing_.widthKm();
        const Eigen::Vector2d px(at.x() / tracing_.km_per_px + tracing_.columns / 2.0 - 0.5,
                                 tracing_.rows / 2.0 - at.y() / tracing_.km_per_px - 0.5);
        const Eigen::Vector2d read = px.cwiseMax(read_px_.min()).cwiseMin(read_px_.max());
        double inland_km = pixels_.at(inland_km_, pixels_.centre(0, 0) + read * tracing_.km_per_px);
        const Eigen::Vector2d beyond_km = (px - read) * tracing_.km_per_px;
        const auto past_end_km = [&](double km, Tracing::Edge low, Tracing::Edge high) {
            return tracing_.goes_on[km < 0 ? low : high] ? 0 : km;
        };
        const double past_km = PlaneKm(past_end_km(beyond_km.x(), Tracing::Left, Tracing::Right),
                                       past_end_km(beyond_km.y(), Tracing::Top, Tracing::Bottom))
                                   .norm();
        if (past_km > 0) {
            inland_km =
                (inland_km > 0 ? squeezed(inland_km, 0.07 * width_km) : inland_km) - past_km;
        }
        const double fray =
            tracing_.frays ? 1 : 3 * smoothstep(0, 0.06 * width_km, beyond_km.norm());
        if (fray > 0 && std::abs(inland_km) < 0.06 * width_km) {
            inland_km += fray * 0.13 * kLongestCove * width_km *
                         coves_(Vec3(at.x() / width_km, at.y() / width_km, 1));
        }
        return inland_km > 0;
    }

private:
    const Tracing& tracing_;
    FlatLattice pixels_;
    std::vector<float> inland_km_;
    Noise coves_;
    Eigen::AlignedBox2d land_px_;
    Eigen::AlignedBox2d read_px_;
};

bool suits(Koppen koppen, KingdomClimate climate) {
    const std::string_view code = koppenCode(koppen);
    switch (climate) {
    case KingdomClimate::Mild:
        return code.starts_with("Cf");
    case KingdomClimate::DrySummers:
        return code.starts_with("Cs");
    case KingdomClimate::ColdWinters:
        return code.starts_with("D");
    case KingdomClimate::Steppe:
        return code.starts_with("BS");
    case KingdomClimate::Desert:
        return code.starts_with("BW");
    case KingdomClimate::Tropical:
        return code.starts_with("A");
    }
    return false;
}

/// A few places on the kingdom's plane and round it.
struct Probe {
    PlaneKm at;
    bool is_land;
};

/// Over the sea too, where the kingdom may come to lie.
Field<Flag> suitedCells(const Climate& weather, KingdomClimate climate) {
    return tabulate<Flag>(weather.height_m.grid(), [&](Cell cell) {
        LocalClimate year;
        for (int month = 0; month < kMonths; ++month) {
            year.temperature_c[month] = weather.temperature_c[month][cell];
            year.rain_mm[month] = weather.rain_mm[month][cell];
        }
        return suits(koppenOf(year), climate);
    });
}

/// The best places, far apart, the best first.
std::vector<LatLon> sitesIn(const World& world, const Tracing& tracing,
                            std::span<const Probe> probes) {
    constexpr double kApartRad = 0.25;
    const Field<Flag> suited = suitedCells(*world.climate, tracing.climate);
    const Grid grid(160);
    Field<float> score = tabulate<float>(grid, [&](Cell, const Vec3& centre) {
        const CloseUpFrame frame({.at = latLonOf(centre)}, world.radiusKm());
        double land = 1e-9;
        double in_climate = 0;
        double alike = 0;
        for (const Probe& probe : probes) {
            const Vec3 point = frame.toGlobe(probe.at);
            const float height_m = world.ground().nearest(point);
            land += probe.is_land ? 1 : 0;
            in_climate += probe.is_land ? suited.nearest(point) : 0;
            // Mountains would have to be levelled, and the weather that they make would go.
            alike += ((height_m > 0) == probe.is_land ? 1 : 0) - std::max(0.0F, height_m) / 2500;
        }
        return in_climate / land + 1.3 * alike / static_cast<double>(probes.size());
    });
    std::vector<LatLon> sites;
    for (int trial = 0; trial < kMostTrials; ++trial) {
        const Vec3 best = grid.centre(
            static_cast<Cell>(std::ranges::max_element(score.values()) - score.values().begin()));
        const LatLon at = latLonOf(best);
        sites.push_back({std::round(at.lat_deg * 10) / 10, std::round(at.lon_deg * 10) / 10});
        forEachCell(grid, [&](Cell cell, const Vec3& centre) {
            score[cell] -= (centre - best).norm() < kApartRad ? 100.0F : 0.0F;
        });
    }
    return sites;
}

double shareInClimate(const World& world, const CloseUpFrame& frame, const Tracing& tracing,
                      std::span<const Probe> probes) {
    double land = 1e-9;
    double in_climate = 0;
    for (const Probe& probe : probes) {
        const Vec3 point = frame.toGlobe(probe.at);
        if (frame.holds(point) && world.ground().nearest(point) > 0) {
            ++land;
            in_climate +=
                suits(world.surface->cover.koppen.nearest(point), tracing.climate) ? 1 : 0;
        }
    }
    return in_climate / land;
}

void addStrokes(const Tracing& tracing, const CloseUpFrame& frame, Recipe& recipe) {
    const double width_km = tracing.widthKm();
    const auto add = [&](const Tracing::Line& line, const char* tool, double radius_km) {
        Stroke stroke{freeId(recipe.strokes), tool, std::round(radius_km * 10) / 10};
        for (const Eigen::Vector2d& px : line) {
            const PlaneKm at = tracing.toPlane(px).cwiseMax(-width_km / 2).cwiseMin(width_km / 2);
            stroke.points.push_back(latLonOf(frame.toGlobe(at)));
        }
        if (!line.empty()) {
            recipe.strokes.push_back(
                thinned(std::move(stroke), width_km / 6000 / frame.planetKm(), frame.planetKm()));
        }
    };
    for (const Tracing::Line& line : tracing.ranges) {
        add(line, "range",
            std::min(kRangeRadius * width_km, widestOwnStrokeKm(recipe.closeups.front())));
    }
    for (const Tracing::Line& line : tracing.rivers) {
        add(line, "river", kRiverRadius * width_km);
    }
}

void check(const Tracing& tracing) {
    if (tracing.columns < 3 || tracing.rows < 3 ||
        std::ssize(tracing.land) != std::int64_t{tracing.columns} * tracing.rows ||
        std::ranges::count(tracing.land, 0) == std::ssize(tracing.land)) {
        throw InputError(translatable("Core", "the kingdom has no land yet"));
    }
    const double width_km = tracing.widthKm();
    if (std::isnan(width_km) || width_km < kNarrowestCloseUpKm || width_km > kWidestCloseUpKm) {
        throw InputError(
            translatable("Core", "a kingdom must be from %1 to %2 km across, not %3"),
            {toText(kNarrowestCloseUpKm), toText(kWidestCloseUpKm), toText(std::round(width_km))});
    }
}

} // namespace

Recipe foundKingdom(const Tracing& tracing, std::uint64_t seed) {
    check(tracing);
    const double width_km = tracing.widthKm();
    const Sheet sheet(tracing, seed);
    const FlatLattice fine{kSurround * width_km, kCoastSide};
    const auto land =
        tabulate<Flag>(fine, [&](Node, const PlaneKm& at) { return sheet.isLand(at); });
    const Patch unplaced = kingdomPatch({.width_km = fine.span_km}, kCoastSide, land);

    // Within the kingdom, and as far round it as its weather comes from.
    std::vector<Probe> probes;
    for (const double span_km : {width_km, width_km + 900}) {
        const FlatLattice coarse{span_km, 7};
        for (Node node = 0; node < coarse.size(); ++node) {
            probes.push_back({coarse.centre(node), land[fine.nodeAt(coarse.centre(node))] != 0});
        }
    }
    Pipeline pipeline;
    const World bare = pipeline.draft({.seed = seed});
    Recipe best;
    double best_share = -1;
    for (const LatLon& site : sitesIn(bare, tracing, probes)) {
        Recipe recipe{.seed = seed};
        recipe.patches[kKingdomPatch] = std::make_shared<const Patch>(movedKingdom(unplaced, site));
        const CloseUp closeup{tracing.name, site, width_km};
        const CloseUpFrame frame(closeup, bare.radiusKm());
        const double share = shareInClimate(pipeline.draft(recipe), frame, tracing, probes);
        if (share > best_share) {
            best_share = share;
            best = std::move(recipe);
            best.closeups = {closeup};
            addStrokes(tracing, frame, best);
        }
        if (share >= kGoodShare) {
            break;
        }
    }
    return best;
}

} // namespace craton
