#include "core/atlas/graticule.h"

#include <cmath>

namespace craton {
namespace {

constexpr Rgb kColour = 0x27435c;
constexpr float kLinePx = 0.6F;
constexpr float kEquatorPx = 1.1F;

double intervalDeg(double pixel_rad) {
    constexpr double kLeastGapPx = 70;
    for (const double interval_deg : {0.5, 1.0, 2.0, 5.0, 10.0, 15.0}) {
        if (radians(interval_deg) >= kLeastGapPx * pixel_rad) {
            return interval_deg;
        }
    }
    return 30;
}

/// One side of one of the graticule's boxes.
void strokeSide(Ink& ink, const Turn& turn, LatLon from, LatLon to, float width_px) {
    constexpr int kSteps = 16;
    std::array<Vec3, kSteps + 1> line;
    for (int step = 0; step <= kSteps; ++step) {
        const double share = static_cast<double>(step) / kSteps;
        // The nudges keep a line on the map's cut, or an end on a pole, to one side of it.
        line[step] = turn.groundAt({mix(from.lat_deg, to.lat_deg, share) * (1 - 1e-9),
                                    mix(from.lon_deg, to.lon_deg, share) + 1e-7});
    }
    ink.stroke(line, width_px);
}

class Graticule final : public Painting {
public:
    explicit Graticule(Turn turn) : turn_(std::move(turn)) {}

    std::vector<Ink> inks(const View& view) const override {
        Ink ink(view, kColour, 0.45F);
        const double interval_deg = intervalDeg(view.pixelRad());
        const auto columns = static_cast<int>(std::lround(360 / interval_deg));
        const auto [south, north] = view.latitudes(turn_.toGround(Vec3::UnitZ()));
        const int first =
            std::max(static_cast<int>(std::floor(degrees(south) / interval_deg)), -columns / 4);
        const int end =
            std::min(static_cast<int>(std::ceil(degrees(north) / interval_deg)), columns / 4);
        for (int row = first; row < end; ++row) {
            for (int column = 0; column < columns; ++column) {
                const LatLon corner{row * interval_deg, column * interval_deg};
                if (!view.mayShow({turn_.groundAt(corner), radians(interval_deg)})) {
                    continue;
                }
                // Only four meridians reach a pole, where all of them would make a blot.
                const bool at_pole = row == -columns / 4 || row == columns / 4 - 1;
                if (!at_pole || column % (columns / 4) == 0 || interval_deg > 15) {
                    strokeSide(ink, turn_, corner, {corner.lat_deg + interval_deg, corner.lon_deg},
                               kLinePx);
                }
                if (row > -columns / 4) {
                    strokeSide(ink, turn_, corner, {corner.lat_deg, corner.lon_deg + interval_deg},
                               row == 0 ? kEquatorPx : kLinePx);
                }
            }
        }
        return inksOf(std::move(ink));
    }

private:
    Turn turn_;
};

} // namespace

std::unique_ptr<const Painting> paintGraticule(const Turn& turn) {
    return std::make_unique<Graticule>(turn);
}

} // namespace craton
