#include "core/climate/belts.h"

namespace craton {
namespace {

/// The strongest wind of the trades and the westerlies on Earth, and of the polar easterlies.
constexpr float kBeltsMS = 8.3F;
constexpr float kPolarEasterliesMS = 2.0F;
/// Half the width of the calm in which the trades meet.
constexpr float kDoldrumsDeg = 7.8F;
/// The rain belt lies at the mean of the latitudes that are within about this of the warmest.
constexpr float kRainBeltSpanC = 0.62F;
/// How far east and west a warm continent pulls it.
constexpr float kBendDeg = 67.0F;
/// The share of its wandering that the highs and the storm tracks follow.
constexpr float kBeltFollowing = 0.85F;
/// The middle of a storm track, and its reach towards the equator, in widths of the trades.
constexpr float kStormTrackAt = 1.28F;
constexpr float kStormTrackWidth = 0.54F;
/// How many times further it reaches towards the pole.
constexpr float kPolarSide = 1.8F;
/// The fall of temperature towards the pole in a track of storminess 1.
constexpr float kStormGradientCPerRad = 50;

/// The latitude at which the trades meet, over a profile of temperature.
template <typename Temperature>
Year rainBeltRad(const Geography& geography, const Temperature& air_c) {
    Year warmest_c = air_c(0);
    for (int row = 1; row < kRows; ++row) {
        warmest_c = larger(warmest_c, air_c(row));
    }
    Year sum;
    Year total;
    for (int row = 0; row < kRows; ++row) {
        const Mesh::Row& at = geography.mesh.rows[row];
        const Year weight =
            growth(larger((air_c(row) - warmest_c) / kRainBeltSpanC, -20.0F)) * at.cosine;
        sum += weight * at.latitude_rad;
        total += weight;
    }
    return limited(sum / total, static_cast<float>(geography.hadley_edge_rad));
}

/// The rain belt bends towards each summer continent, but cannot turn sharply.
std::vector<Year> bentRainBeltRad(const Geography& geography, const YearMap& air_c) {
    std::vector<Year> warmest_rad(kColumns);
    parallelFor(kColumns, [&](int column) {
        warmest_rad[column] =
            rainBeltRad(geography, [&](int row) { return air_c[row * kColumns + column]; });
    });
    std::vector<Year> bent_rad(kColumns);
    parallelFor(kColumns, [&](int column) {
        Year sum;
        float total = 0;
        for (int step = -kColumns / 4; step <= kColumns / 4; ++step) {
            const auto weight = static_cast<float>(bump(degrees(step * kStepRad) / kBendDeg));
            sum += warmest_rad[(column + step + kColumns) % kColumns] * weight;
            total += weight;
        }
        bent_rad[column] = sum / total;
    });
    return bent_rad;
}

/// Storms feed on the fall of temperature across some twenty degrees of latitude.
Year contrastAt(const Profile& air_c, int row) {
    constexpr int kReach = 6;
    const Year rise_c = air_c[std::min(row + kReach, kRows - 1)] - air_c[std::max(row - kReach, 0)];
    return smaller(larger(rise_c, -rise_c) /
                       static_cast<float>(2 * kReach * kStepRad * kStormGradientCPerRad),
                   2.0F);
}

/// The drive beyond the trades. `phase` counts belts from the middle: the trades end at 1, and the
/// westerlies at 2.
Year outerDriveMS(const Year& phase, const Year& contrast) {
    Year drive_m_s;
    for (int month = 0; month < kMonths; ++month) {
        const float belt = std::abs(phase[month]);
        if (belt > 1) {
            const auto wave = static_cast<float>(portable::sin(kPi * phase[month]));
            drive_m_s.set(month, wave * (belt < 2 ? kBeltsMS : kPolarEasterliesMS));
        }
    }
    return drive_m_s * root(contrast);
}

/// `phase` runs from 0 where the trades meet to 1 where they start.
Year tradesMS(const Year& north_rad, const Year& phase) {
    // Makes the peak between the calm and the high 1.
    constexpr float kPeak = 1.27F;
    return limited(north_rad / static_cast<float>(radians(kDoldrumsDeg)), 1.0F) *
           positive(1.0F - phase * square(phase)) * (kPeak * kBeltsMS);
}

Year stormTrack(const Year& phase) {
    const Year past = (larger(phase, -phase) - kStormTrackAt) / kStormTrackWidth;
    const Year nearness = positive(1.0F - square(larger(past / kPolarSide, -past)));
    return nearness * square(nearness);
}

} // namespace

Belts beltsOf(const Geography& geography, const ZonalClimate& zonal, const YearMap& air_c) {
    const auto edge_rad = static_cast<float>(geography.hadley_edge_rad);
    const Year mean_rad = rainBeltRad(geography, [&](int row) { return zonal.air_c[row]; });
    const std::vector<Year> meeting_rad = bentRainBeltRad(geography, air_c);
    const Year shift_rad = mean_rad * kBeltFollowing;
    Belts belts;
    Profile outer_m_s;
    for (int row = 0; row < kRows; ++row) {
        const float latitude_rad = geography.mesh.rows[row].latitude_rad;
        const Year contrast = contrastAt(zonal.air_c, row);
        outer_m_s[row] = outerDriveMS((latitude_rad - shift_rad) / edge_rad, contrast);
        belts.storminess[row] = contrast * stormTrack((latitude_rad - shift_rad) / edge_rad);
    }
    forEachNode([&](const MeshNode& node) {
        const Mesh::Row& row = geography.mesh.rows[node.row];
        // All meridians meet at a pole, so it can have no wind of the belts.
        const auto off_pole = static_cast<float>(smoothstep(0, 0.3, row.cosine));
        const Year& meeting = meeting_rad[node.at % kColumns];
        const Year north_rad = row.latitude_rad - meeting;
        const Year phase =
            larger(north_rad / larger(shift_rad + edge_rad - meeting, edge_rad / 4),
                   north_rad / smaller(shift_rad - edge_rad - meeting, -edge_rad / 4));
        belts.drive_m_s[node.at] = (tradesMS(north_rad, phase) + outer_m_s[node.row]) * off_pole;
    });
    return belts;
}

} // namespace craton
