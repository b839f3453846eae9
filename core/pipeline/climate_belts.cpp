#include "core/pipeline/climate_belts.h"

#include "core/climate/solve_climate.h"
#include "core/model/recipe.h"
#include "core/sphere/filters.h"

namespace craton {
namespace {

/// The first gore is sea. The others stand for land up to halfway to the next.
constexpr std::array<float, 10> kGoreHeightsM{-3000, 100,  400,  800,  1300,
                                              1900,  2600, 3400, 4300, 5300};
constexpr double kGoreDeg = 360.0 / kGoreHeightsM.size();
constexpr int kRows = 180;

std::size_t goreFor(float height_m) {
    std::size_t gore = height_m > 0 ? 1 : 0;
    while (gore > 0 && gore + 1 < kGoreHeightsM.size() &&
           2 * height_m > kGoreHeightsM[gore] + kGoreHeightsM[gore + 1]) {
        ++gore;
    }
    return gore;
}

/// Replaces each of a climate's scalar fields by its mean round the parallels, mostly over land.
class BeltMeans {
public:
    BeltMeans(const Field<float>& height_m, const Turn& turn) : height_m_(height_m), turn_(turn) {}

    template <typename Member>
    void operator()(const char* name, Member& member, Quantum /*quantum*/ = {}) const {
        if constexpr (std::is_same_v<Member, Field<float>>) {
            average(member);
        } else if constexpr (std::is_same_v<Member, Monthly<Field<float>>>) {
            for (Field<float>& month : member) {
                (*this)(name, month);
            }
        } else if constexpr (requires { Member::members(member, *this); }) {
            Member::members(member, *this);
        }
    }

private:
    static constexpr int kBelts = 32;

    void average(Field<float>& field) const {
        const Grid& grid = field.grid();
        std::array<double, kBelts + 2> sum{};
        std::array<double, kBelts + 2> weight{};
        const auto belts_of = [&](Cell cell) {
            const double place =
                (turn_.latLonOnMap(grid.centre(cell)).lat_deg / 180 + 0.5) * kBelts;
            const auto below = static_cast<int>(place);
            return std::array{std::pair(below, below + 1 - place),
                              std::pair(below + 1, place - below)};
        };
        for (Cell cell = 0; cell < field.size(); ++cell) {
            const double worth = height_m_.nearest(grid.place(cell)) > 0 ? 1 : 0.15;
            for (const auto& [belt, share] : belts_of(cell)) {
                sum[belt] += share * worth * field[cell];
                weight[belt] += share * worth;
            }
        }
        for (Cell cell = 0; cell < field.size(); ++cell) {
            field[cell] = 0;
            for (const auto& [belt, share] : belts_of(cell)) {
                field[cell] += static_cast<float>(share > 0 ? share * sum[belt] / weight[belt] : 0);
            }
        }
    }

    const Field<float>& height_m_;
    const Turn& turn_;
};

} // namespace

ClimateBelts::ClimateBelts(const Planet& planet, const Field<float>& height_m) {
    const Grid& grid = height_m.grid();
    const Turn& turn = planet.turn;
    Climate climate = solveClimate(planet, resample(height_m, Grid(kDraftSize)));
    Climate::members(climate, BeltMeans(height_m, turn));
    // With no wind, the steps between the gores cast no rain shadows.
    Climate calm = climate;
    for (Field<Vec3f>& wind : calm.wind_m_s) {
        wind = Field<Vec3f>(wind.grid());
    }
    climate_ = std::make_shared<const Climate>(std::move(climate));

    const auto gores_m = tabulate<float>(grid, [&](Cell /*cell*/, const Vec3& point) {
        const auto gore =
            static_cast<std::size_t>((turn.latLonOnMap(point).lon_deg + 180) / kGoreDeg);
        return kGoreHeightsM[gore % kGoreHeightsM.size()];
    });
    swatches_ = coverOf(planet, calm, gores_m);
    row_ = tabulate<std::int16_t>(grid, [&](Cell /*cell*/, const Vec3& point) {
        return std::lround((turn.latLonOnMap(point).lat_deg / 180 + 0.5) * kRows);
    });
    for (std::size_t gore = 0; gore < kGoreHeightsM.size(); ++gore) {
        std::vector<Cell>& meridian = meridians_.emplace_back();
        for (int row = 0; row <= kRows; ++row) {
            // Nearer a pole, a gore is narrower than a cell.
            const double lat_deg = std::clamp(180.0 * row / kRows - 90, -83.0, 83.0);
            const double lon_deg = (static_cast<double>(gore) + 0.5) * kGoreDeg - 180;
            meridian.push_back(grid.cellAt(turn.groundAt({lat_deg, lon_deg})));
        }
    }
}

Cover ClimateBelts::coverOn(const Field<float>& height_m) const {
    const auto like = tabulate<Cell>(
        row_.grid(), [&](Cell cell) { return meridians_[goreFor(height_m[cell])][row_[cell]]; });
    Cover cover = swatches_;
    Cover::members(
        cover, [&]<typename T>(const char* /*name*/, Field<T>& field, Quantum /*quantum*/ = {}) {
            field = tabulate<T>(like.grid(), [&](Cell cell) { return field[like[cell]]; });
        });
    return cover;
}

} // namespace craton
