#include "core/surface/local_climate.h"

#include "core/climate/water_budget.h"

namespace craton {
namespace {

/// Rain grows by this share for each kilometre above the ground around.
constexpr float kRainPerKm = 0.12F;
/// And by this share for each m/s at which a slope lifts the wind, up to `kMostExposure`.
constexpr float kRainPerClimb = 9.0F;
constexpr float kMostExposure = 0.7F;

/// Clouds take tens of kilometres to form and fall, so rain feels no slope shorter than this grid.
int slopeSide(const Field<float>& height_m) {
    return std::min(height_m.grid().side(), 192);
}

enum Channel : std::uint8_t { SeaLevelC, RainRoot, SeaC, WindX, WindY, WindZ, Channels };

/// Temperature and rain are reduced to sea level, where they vary smoothly.
Year yearAt(const Climate& climate, const TapGrid& taps, int channel, const Tap& tap) {
    const Grid& grid = climate.height_m.grid();
    const bool inside = taps.isInside(tap);
    const Stencil stencil = inside ? Stencil{{grid.cell(tap.face, tap.column, tap.row)}}
                                   : grid.stencil(taps.place(tap));
    const auto sample = [&]<typename T>(const Field<T>& field) -> T {
        return inside ? field[stencil.cells[0]] : field.at(stencil);
    };
    const auto gather = [](const auto& value) {
        Year year;
        for (int month = 0; month < kMonths; ++month) {
            year.set(month, value(month));
        }
        return year;
    };
    const auto months = [&](const Monthly<Field<float>>& fields) {
        return gather([&](int month) { return sample(fields[month]); });
    };
    switch (channel) {
    case SeaLevelC:
        return months(climate.temperature_c) + kLapseCPerM * sample(climate.height_m);
    case RainRoot:
        return root(months(climate.rain_mm) /
                    growth(sample(climate.height_m) * (kRainPerKm / 1000)));
    case SeaC:
        return months(climate.sea_c);
    default:
        return gather([&](int month) { return sample(climate.wind_m_s[month])[channel - WindX]; });
    }
}

/// How far the land under a tap stands out from the climate's coarse ground.
float prominenceM(const Climate& climate, const Field<float>& height_m, const TapGrid& taps,
                  const Tap& tap) {
    const FacePoint place = taps.place(tap);
    const double quarter = 0.25 / taps.side();
    float sum_m = 0;
    for (const double du : {-quarter, quarter}) {
        for (const double dv : {-quarter, quarter}) {
            sum_m += positive(height_m.nearest(FacePoint{place.face, place.u + du, place.v + dv}));
        }
    }
    return sum_m / 4 - climate.height_m.at(place);
}

/// The uphill slope of that prominence, by Sobel's stencil.
template <typename Prominence>
Vec3f slopeAt(const Planet& planet, const TapGrid& taps, const Prominence& prominence_m,
              const Tap& tap) {
    const auto at = [&](int across, int up) {
        return prominence_m(Tap{tap.face, tap.column + across, tap.row + up});
    };
    const float rising = at(1, 1) - at(-1, -1);
    const float falling = at(1, -1) - at(-1, 1);
    const float across_m = 2 * (at(1, 0) - at(-1, 0)) + rising + falling;
    const float up_m = 2 * (at(0, 1) - at(0, -1)) + rising - falling;
    const TapAxes axes = taps.axes(tap);
    return (axes.across * across_m + axes.up * up_m) *
           static_cast<float>(1 / (8 * planet.radius_km * 1000));
}

TapTable<Vec3f> slopesOf(const Planet& planet, const Climate& climate,
                         const Field<float>& height_m) {
    const TapGrid taps(slopeSide(height_m), kStencilPadding + 1);
    const TapTable<float> prominence_m(taps.side(), taps.padding(), [&](const Tap& tap) {
        return prominenceM(climate, height_m, taps, tap);
    });
    return {taps.side(), kStencilPadding,
            [&](const Tap& tap) { return slopeAt(planet, taps, prominence_m, tap); }};
}

template <typename Years>
Downscaled correct(const Years& year, const Vec3f& slope, const Seasons& shadow_root,
                   float height_m) {
    const float ground_m = std::max(height_m, 0.0F);
    const Year coarse_mm = square(year(RainRoot));
    Year rain_mm = coarse_mm * monthsOf(shadow_root.square());
    Downscaled local;
    if (slope.squaredNorm() > 0) {
        const Year climb_m_s =
            year(WindX) * slope.x() + year(WindY) * slope.y() + year(WindZ) * slope.z();
        rain_mm = rain_mm * (1.0F + limited(climb_m_s * kRainPerClimb, kMostExposure));
    }
    local.exposure = (rain_mm.mean() + 1e-6F) / (coarse_mm.mean() + 1e-6F);
    if (height_m > 0) {
        rain_mm = rain_mm * growth(ground_m * (kRainPerKm / 1000));
    } else {
        local.sea_c = year(SeaC).months();
    }
    local.year = {(year(SeaLevelC) - kLapseCPerM * ground_m).months(), rain_mm.months()};
    return local;
}

} // namespace

Downscaled downscale(const Planet& planet, const Climate& climate, const Field<float>& height_m,
                     const Vec3& point) {
    const FacePoint place = locate(point);
    const TapGrid coarse_taps(climate.height_m.grid().side(), kStencilPadding);
    const CubicStencil coarse(coarse_taps.side(), place);
    const auto year = [&](int channel) {
        return coarse.sum(
            [&](const Tap& tap) { return yearAt(climate, coarse_taps, channel, tap); });
    };
    const TapGrid taps(slopeSide(height_m), kStencilPadding + 1);
    const CubicStencil fine(taps.side(), place);
    const auto prominence_m = [&](const Tap& tap) {
        return prominenceM(climate, height_m, taps, tap);
    };
    const RainShadow shadow(planet, climate, height_m, taps.side());
    return correct(
        year, fine.sum([&](const Tap& tap) { return slopeAt(planet, taps, prominence_m, tap); }),
        fine.sum([&](const Tap& tap) { return shadow.rootAt(tap); }), height_m.at(place));
}

Downscaler::Downscaler(const Planet& planet, const Climate& climate, const Field<float>& height_m)
    : height_m_(height_m), climate_side_(climate.height_m.grid().side()),
      slopes_(slopesOf(planet, climate, height_m)),
      shadows_(RainShadow(planet, climate, height_m, slopeSide(height_m)).roots()) {
    const TapGrid taps(climate_side_, kStencilPadding);
    for (int channel = 0; channel < Channels; ++channel) {
        years_.emplace_back(climate_side_, kStencilPadding,
                            [&](const Tap& tap) { return yearAt(climate, taps, channel, tap); });
    }
}

// A cubic is one pass up the columns and one along the row, and the first is the same for the whole
// row. That leaves each cell four taps of its sixteen.
class Downscaler::Line {
public:
    explicit Line(const Downscaler& whole)
        : whole_(whole), side_(whole.height_m_.grid().side()),
          slope_side_(slopeSide(whole.height_m_)) {
        for (int column = 0; column < side_; ++column) {
            coarse_spans_.emplace_back(whole.climate_side_, coordinateOf(column));
            fine_spans_.emplace_back(slope_side_, coordinateOf(column));
        }
    }

    void moveTo(int face, int row) {
        face_ = face;
        row_ = row;
        for (int channel = 0; channel < Channels; ++channel) {
            fill(years_[channel], whole_.years_[channel], whole_.climate_side_, coarse_spans_[row]);
        }
        fill(slopes_, whole_.slopes_, slope_side_, fine_spans_[row]);
        fill(shadows_, whole_.shadows_, slope_side_, fine_spans_[row]);
    }

    Downscaled at(int column, float height_m) const {
        const FacePoint place{face_, coordinateOf(column), coordinateOf(row_)};
        const auto is_interior = [&](int side) {
            return CubicStencil::isInterior(side, place.u) &&
                   CubicStencil::isInterior(side, place.v);
        };
        if (!is_interior(std::min(whole_.climate_side_, slope_side_))) {
            const CubicStencil coarse(whole_.climate_side_, place);
            const CubicStencil fine(slope_side_, place);
            return correct([&](int channel) { return coarse.sum(whole_.years_[channel]); },
                           fine.sum(whole_.slopes_), fine.sum(whole_.shadows_), height_m);
        }
        return correct([&](int channel) { return along(years_[channel], coarse_spans_[column]); },
                       along(slopes_, fine_spans_[column]), along(shadows_, fine_spans_[column]),
                       height_m);
    }

private:
    double coordinateOf(int index) const { return (index + 0.5) / side_; }

    template <typename T>
    void fill(std::vector<T>& line, const TapTable<T>& table, int side, const CubicSpan& up) const {
        line.resize(side + 2 * kStencilPadding);
        for (int column = -kStencilPadding; column < side + kStencilPadding; ++column) {
            line[column + kStencilPadding] =
                up.sum([&](int row) -> const T& { return table({face_, column, row}); });
        }
    }

    template <typename T>
    static T along(const std::vector<T>& line, const CubicSpan& across) {
        return across.sum([&](int column) -> const T& { return line[column + kStencilPadding]; });
    }

    const Downscaler& whole_;
    int side_;
    int slope_side_;
    /// For each column or row of cells.
    std::vector<CubicSpan> coarse_spans_;
    std::vector<CubicSpan> fine_spans_;
    int face_ = 0;
    int row_ = 0;
    std::array<std::vector<Year>, Channels> years_;
    std::vector<Vec3f> slopes_;
    std::vector<Seasons> shadows_;
};

void Downscaler::forEach(const std::function<void(Cell, const Downscaled&)>& body) const {
    constexpr int kLinesInBlock = 16;
    const int side = height_m_.grid().side();
    parallelBlocks(kFaces * side, kLinesInBlock, [&](std::int64_t begin, std::int64_t end) {
        Line line(*this);
        for (auto number = static_cast<int>(begin); number < end; ++number) {
            line.moveTo(number / side, number % side);
            for (int column = 0; column < side; ++column) {
                const Cell cell = number * side + column;
                body(cell, line.at(column, height_m_[cell]));
            }
        }
    });
}

} // namespace craton
