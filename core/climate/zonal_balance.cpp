#include "core/climate/zonal_balance.h"

#include "core/climate/radiation.h"

namespace craton {
namespace {

/// Earth's, at sea level.
constexpr float kGlobalMeanC = 17.0F;
/// The depth of sea that the seasons stir where the sun is high.
constexpr float kMixedLayerM = 17.1F;
constexpr double kWaterJm3C = 4.1e6;
/// The air and the top of the ground.
constexpr double kLandJm2C = 1.2e7;
/// How fast weather carries heat between latitudes on Earth, on the unit sphere.
constexpr float kSpreadWm2C = 0.245F;

/// The heat that the overturning brings to a cold sea that it can reach.
constexpr float kOverturningWm2 = 34.0F;

using Column = std::array<double, kRows>;

/// Warm air carries more heat than its temperature says, as vapour.
double latentFactor(double air_c) {
    return 1 + 0.55 * square(square(std::max(0.0, 1 + std::min(air_c, 35.0) / 62)));
}

class Latitudes {
public:
    explicit Latitudes(const Geography& geography);

    /// Runs one year, and then corrects the greenhouse effect and the globe's mean.
    ZonalClimate runYear();

private:
    /// The heat that each row gains from its neighbours, when its mean temperature will be
    /// `unheated_c + response * gain`. Implicit, so any step is stable.
    Column spreadHeat(const Column& unheated_c, const Column& response) const;
    void advance(int step);

    const Mesh& mesh_;
    int steps_in_month_;
    double step_s_;

    double target_c_;
    double escape_w_m2_ = 205;
    std::vector<Column> sunlight_w_m2_;
    double spread_w_m2_c_ = 0;
    Column area_{};
    Column land_{};
    /// What the overturning brings to the sea.
    Column drift_w_m2_{};
    Column sea_inertia_{};
    Column albedo_{};
    Column land_c_{};
    Column sea_c_{};
    Column air_c_{};
    Column gain_w_m2_{};
};

Latitudes::Latitudes(const Geography& geography)
    : mesh_(geography.mesh),
      steps_in_month_(static_cast<int>(std::ceil(geography.planet.year_days / kMonths / 8))),
      step_s_(geography.planet.year_days * kDaySeconds / (kMonths * steps_in_month_)),

      target_c_(kGlobalMeanC + geography.planet.warmth_c),
      sunlight_w_m2_(kMonths * steps_in_month_) {
    // A slow spin lets air run straight to the poles; a large planet puts them further off.
    spread_w_m2_c_ = kSpreadWm2C * portable::pow(geography.planet.day_hours / 24, 0.7) *
                     kEarthRadiusKm / geography.planet.radius_km;
    const auto steps = static_cast<int>(sunlight_w_m2_.size());
    for (int row = 0; row < kRows; ++row) {
        double mean_w_m2 = 0;
        for (int step = 0; step < steps; ++step) {
            sunlight_w_m2_[step][row] =
                sunlightWm2(mesh_.rows[row].latitude_rad, radians(geography.planet.tilt_deg),
                            (step + 0.5) / steps);
            mean_w_m2 += sunlight_w_m2_[step][row] / steps;
        }
        land_[row] = geography.row_land[row];
        const auto cold = static_cast<float>(smoothstep(400, 200, mean_w_m2));
        drift_w_m2_[row] = kOverturningWm2 * square(cold) * geography.overturning[row];
        sea_inertia_[row] = mix(kMixedLayerM, kStirredDepthM, cold) * kWaterJm3C / step_s_;
        area_[row] = mesh_.rows[row].cosine * portable::sin(kStepRad / 2);
        albedo_[row] = bareAlbedo(static_cast<float>(mean_w_m2));
        air_c_[row] = land_c_[row] = sea_c_[row] = target_c_ + (mean_w_m2 - 340) / 7;
    }
    // The heat is taken from the seas as a whole.
    double brought = 0;
    double sea = 1e-9;
    for (int row = 0; row < kRows; ++row) {
        brought += area_[row] * (1 - land_[row]) * drift_w_m2_[row];
        sea += area_[row] * (1 - land_[row]);
    }
    for (double& drift_w_m2 : drift_w_m2_) {
        drift_w_m2 -= brought / sea;
    }
}

Column Latitudes::spreadHeat(const Column& unheated_c, const Column& response) const {
    Column to_south{};
    Column to_north{};
    for (int row = 0; row + 1 < kRows; ++row) {
        const double rate =
            spread_w_m2_c_ * latentFactor((air_c_[row] + air_c_[row + 1]) / 2) / square(kStepRad);
        to_north[row] = rate * mesh_.rows[row].north_side;
        to_south[row + 1] = rate * mesh_.rows[row + 1].south_side;
    }
    Column follows{};
    Column result_c{};
    for (int row = 0; row < kRows; ++row) {
        const int last = std::max(row - 1, 0);
        const double south = response[row] * to_south[row];
        const double north = response[row] * to_north[row];
        const double pivot = 1 / (1 + south + north - south * follows[last]);
        follows[row] = north * pivot;
        result_c[row] = (unheated_c[row] + south * result_c[last]) * pivot;
    }
    Column gain{};
    for (int row = kRows - 1; row >= 0; --row) {
        result_c[row] += follows[row] * result_c[std::min(row + 1, kRows - 1)];
        gain[row] = (result_c[row] - unheated_c[row]) / response[row];
    }
    return gain;
}

void Latitudes::advance(int step) {
    const double land_inertia = kLandJm2C / step_s_;

    const double land_response = 1 / (land_inertia + kRadiationWm2C + kExchangeWm2C);
    Column sea_response{};
    Column unheated_c{};
    Column response{};
    for (int row = 0; row < kRows; ++row) {
        sea_response[row] = 1 / (sea_inertia_[row] + kRadiationWm2C + kExchangeWm2C);
        const double ice = iceShare(sea_c_[row]);
        // Ice cuts the air off from the sea's store of heat, as land does.
        const double solid = mix(land_[row], 1.0, ice * kIceInsulation);
        const auto absorbed = [&](double white) {
            return sunlight_w_m2_[step][row] * (1 - albedo_[row]) * (1 - kSnowReflection * white) -
                   escape_w_m2_;
        };
        const double on_land = absorbed(snowShare(land_c_[row]));
        const double on_sea = absorbed(ice);
        const double shared = kExchangeWm2C * air_c_[row];
        land_c_[row] = (land_inertia * land_c_[row] + on_land + shared) * land_response;
        sea_c_[row] = (sea_inertia_[row] * sea_c_[row] + on_sea + drift_w_m2_[row] + shared) *
                      sea_response[row];
        unheated_c[row] = mix(sea_c_[row], land_c_[row], solid);
        response[row] = mix(sea_response[row], land_response, solid);
    }
    gain_w_m2_ = spreadHeat(unheated_c, response);
    for (int row = 0; row < kRows; ++row) {
        land_c_[row] += gain_w_m2_[row] * land_response;
        sea_c_[row] += gain_w_m2_[row] * sea_response[row];
        air_c_[row] = unheated_c[row] + gain_w_m2_[row] * response[row];
    }
}

ZonalClimate Latitudes::runYear() {
    ZonalClimate year;
    const int steps = kMonths * steps_in_month_;
    double mean_c = 0;
    for (int step = 0; step < steps; ++step) {
        advance(step);
        const int month = step / steps_in_month_;
        const auto record = [&](Year& mean, double value) {
            mean.set(month, mean[month] + static_cast<float>(value / steps_in_month_));
        };
        for (int row = 0; row < kRows; ++row) {
            record(year.sunlight_w_m2[row], sunlight_w_m2_[step][row]);
            record(year.air_c[row], air_c_[row]);
            record(year.sea_c[row], sea_c_[row]);
            record(year.heating_w_m2[row], gain_w_m2_[row] - escape_w_m2_);
            mean_c += area_[row] * air_c_[row] / steps;
        }
    }
    // Half steps, since the ice answers each correction with one of its own.
    const double shift_c = (target_c_ - mean_c) / 2;
    escape_w_m2_ -= kRadiationWm2C * shift_c;
    for (int row = 0; row < kRows; ++row) {
        land_c_[row] += shift_c;
        sea_c_[row] += shift_c;
        air_c_[row] += shift_c;
    }
    return year;
}

} // namespace

ZonalClimate balanceLatitudes(const Geography& geography) {
    // The sea forgets its start within a few tens of Earth years.
    const int years = std::max(15, static_cast<int>(geography.inYears(40 * kEarthYearDays)));
    Latitudes latitudes(geography);
    for (int year = 1; year < years; ++year) {
        checkCancelled();
        latitudes.runYear();
    }
    return latitudes.runYear();
}

} // namespace craton
