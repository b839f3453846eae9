#include "core/story/travel/traveller.h"

#include "core/story/travel/paces.h"

namespace craton::wayfinding {
namespace {

/// The pace through each `Biome`, where open grass is 1. Settled country has paths, so its woods
/// cost little. Deserts cost the detours from well to well.
constexpr std::array<float, kBiomes> kEase{1, 1,     0.5F, 0.8F, 0.8F, 0.75F, 0.92F, 0.7F,
                                           1, 0.92F, 0.8F, 0.7F, 1,    0.88F, 0.5F};
constexpr float kMarshEase = 0.5F;

/// A descent costs this share of the same climb.
constexpr double kDescent = 0.2;
/// The steepest that each kind of traveller goes straight up or down. Beyond that, the way zigzags.
constexpr std::array kSteepest{0.4, 0.25, 0.1, 0.15};
/// A square hides hills of its own, more of them the wider it is. This times the root of its width
/// in km, times its slope, is what they add: some 25 m in each km for the Alps in squares of 10 km.
constexpr double kHiddenHills = 0.16;
/// Within a piece, the share of the slopes between its squares that a way must climb.
constexpr double kClimbedShare = 0.25;
/// A road's cuttings and bends avoid some of those hills.
constexpr float kRoadHills = 0.6F;

/// Above this height the air is thin, and by twice this height it has halved the pace.
constexpr double kThinAirM = 2500;

/// Snow closes nothing below the first height, and has its full effect above the second, where
/// nobody treads it down.
constexpr double kLowlandM = 400;
constexpr double kMountainM = 1400;
/// Wind and avalanches sweep the snow of rugged heights into their passes, where it lies this many
/// times as deep. Ground is level below the first hidden climb, and rugged above the second.
constexpr double kDrifting = 4;
constexpr double kLevelClimb = 2;
constexpr double kRuggedClimb = 12;
/// Snow as deep as would close a pass, or deeper, makes the going this much longer.
constexpr double kSnowDrag = 0.8;
constexpr int kWhiteCm = 3;
/// A month's mean below which rivers and lakes are frozen.
constexpr float kIcedC = -4;

constexpr float kBrookM3s = 3;
constexpr float kDeepestFordM3s = 60;
/// The deepest ford takes this share of the time of a ferry.
constexpr double kFordShare = 0.2;
constexpr float kUsualFerryM3s = 1000;
constexpr double kLakeFerryKmPerDay = 15;

Months icedMonths(const Monthly<float>& warmth_c) {
    Months iced = 0;
    for (int month = 0; month < kMonths; ++month) {
        iced |= static_cast<Months>(warmth_c[month] < kIcedC ? 1 << month : 0);
    }
    return iced;
}

bool isRoad(const Spot& from, const Spot& to) {
    return from.is_road && to.is_road;
}

} // namespace

Traveller::Traveller(const Geography& geography, const Roads& roads, const Paces& paces,
                     const Ship* ship, Travel by, int month)
    : geography_(geography), board_(geography.board()), roads_(roads),
      streams_(isOverland(by) ? &geography.streams() : nullptr), ship_(ship), by_(by),
      medium_(isOverland(by) ? Medium::Land : Medium::Water),
      calendar_{month - 1, planetOf(board_.world().recipe.parameters).year_days / kMonths},
      km_per_day_(paceOf(paces, by, "km_per_day")),
      off_road_(paceOf(paces, by, "off_road_percent") / 100),
      climb_km_per_m_(paceOf(paces, by, "climb_km") / 1000),
      ferry_days_(paceOf(paces, by, "ferry_days")), closing_cm_(paceOf(paces, by, "snow_cm")),
      fastest_km_per_day_(km_per_day_), spots_(board_) {
    if (by == Travel::River) {
        km_per_day_ = (km_per_day_ + paceOf(paces, by, "upstream_km_per_day")) / 2;
        fastest_km_per_day_ = km_per_day_;
    } else if (by == Travel::Sail) {
        fastest_km_per_day_ = ship->fastestKmPerDay();
    } else if (roads.isEmpty()) {
        fastest_km_per_day_ *= off_road_;
    }
}

Spot Traveller::survey(const Square& square, const Vec3& point, float height_m, double hidden_climb,
                       bool is_road) const {
    const World& world = board_.world();
    const FacePoint place = locate(point);
    Spot spot{.at = point,
              .square = square,
              .height_m = height_m,
              .slowness = 1,
              .is_road = is_road,
              .is_lake = board_.isLake(square)};
    if (medium_ == Medium::Water) {
        const bool is_sea =
            !board_.holds(Medium::Land, square) && world.ground().nearest(place) <= 0;
        spot.closed = is_sea ? world.surface->cover.snow_months.nearest(place)
                             : icedMonths(warmthAt(world, place, height_m));
        return spot;
    }
    if (spot.is_lake) {
        spot.slowness =
            static_cast<float>(std::max(km_per_day_ / kLakeFerryKmPerDay, 2 / off_road_));
        return spot;
    }
    spot.hidden_climb = static_cast<float>(hidden_climb);
    const Biome biome = board_.biomeOf(square);
    const float ease = kEase[static_cast<int>(biome)] * (board_.isMarsh(square) ? kMarshEase : 1);
    // Wheels feel the ground twice over.
    spot.slowness = static_cast<float>(1 / (off_road_ * ease * (by_ == Travel::Cart ? ease : 1)));
    const auto years_long = static_cast<float>(calendar_.month_days * kMonths / kEarthYearDays);
    const Monthly<float> snow_cm = snowCmAt(world, place, height_m, years_long);
    const double exposure = smoothstep(kLowlandM, kMountainM, height_m);
    const double drifting =
        mix(1.0, kDrifting, exposure * smoothstep(kLevelClimb, kRuggedClimb, hidden_climb));
    for (int month = 0; month < kMonths; ++month) {
        const double depth_cm = snow_cm[month] * drifting;
        spot.snow_cm[month] = static_cast<std::uint8_t>(std::min(depth_cm, 255.0));
        spot.closed |= static_cast<Months>(depth_cm * exposure > closing_cm_ ? 1 << month : 0);
    }
    if (biome == Biome::Glacier && by_ != Travel::Foot && !is_road) {
        spot.closed = kAllYear;
    }
    return spot;
}

const Spot& Traveller::spotOn(const Square& square) {
    const int number = board_.numberOf(square);
    Spot& spot = spots_[number];
    if (spot.slowness > 0) {
        return spot;
    }
    const bool may_be_road = medium_ == Medium::Land && roads_.runsThrough(board_.blockOf(square));
    const double hidden_climb =
        medium_ == Medium::Land
            ? 1000 * kHiddenHills * std::sqrt(board_.sideKm(square)) * board_.ruggedness(square)
            : 0;
    if (const Vec3* road = may_be_road ? roads_.pointIn(number) : nullptr) {
        spot = survey(square, *road, board_.surfaceM(square, *road), hidden_climb, true);
    } else {
        spot =
            survey(square, board_.centreOf(square), board_.surfaceM(square), hidden_climb, false);
    }

    return spot;
}

Spot Traveller::spotAt(const Square& square, const Vec3& point) {
    Spot spot = spotOn(square);
    spot.at = point;
    spot.height_m = medium_ == Medium::Land ? board_.surfaceM(square, point) : spot.height_m;
    spot.is_road = false;
    return spot;
}

Spot Traveller::spotOf(const Piece& piece) const {
    if (medium_ == Medium::Water) {
        return survey(piece.middle, piece.at, board_.surfaceM(piece.middle), 0, false);
    }
    // Every other square of every other row, and its middle.
    constexpr Bits kSampled = 0x0055'0055'0055'0055;
    const Bits sampled = (piece.bits & kSampled) | Bits{1} << Board::bitOf(piece.middle);
    const Square first = board_.squareIn(piece.block, 0);
    float lowest_m = board_.surfaceM(piece.middle);
    float mean_m = 0;
    double slope = 0;
    const auto count = static_cast<float>(std::popcount(sampled));
    forEachBit(sampled, [&](int bit) {
        const Square square{first.sheet, first.column + bit % kBlockSide,
                            first.row + bit / kBlockSide};
        lowest_m = std::min(lowest_m, board_.surfaceM(square));
        mean_m += board_.surfaceM(square) / count;
        slope += board_.ruggedness(square) / count;
    });
    // Ways keep to the valleys.
    Spot spot = survey(piece.middle, piece.at, (lowest_m + mean_m) / 2,
                       1000 * slope * kHiddenHills * std::sqrt(board_.sideKm(first)),
                       roads_.runsThrough(piece.block));
    spot.hidden_climb += static_cast<float>(1000 * slope * kClimbedShare);
    // Whether there is a way round a pond or a tongue of ice is for the squares to say.
    if (spot.is_lake && piece.bits != (piece.bits & board_.bitsOf(Medium::Water, piece.block))) {
        spot.is_lake = false;
        spot.slowness = static_cast<float>(1 / (off_road_ * kEase[static_cast<int>(Biome::Taiga)]));
    }
    return spot;
}

void Traveller::setOut(const Spot& from, double day, Detail detail, Outset& outset) const {
    outset.month = calendar_.monthOn(day);
    if (by_ == Travel::Sail) {
        outset.seaway = ship_->seawayAt(*board_.world().climate, from.at, outset.month);
    } else if (streams_ && detail == Detail::Squares) {
        streams_->near(from.square, from.at, outset.streams);
    }
}

double Traveller::movingDays(const Spot& from, const Spot& to, const Outset& outset) const {
    const double km = board_.gapKm(from.at, to.at);
    if (by_ == Travel::Sail) {
        return km / outset.seaway.kmPerDay((to.at - from.at).normalized().cast<float>());
    }
    if (by_ == Travel::River) {
        return km / km_per_day_;
    }
    const bool is_road = isRoad(from, to);
    const double rise_m = to.height_m - from.height_m;
    const double hidden_m =
        km * (from.hidden_climb + to.hidden_climb) / 2 * (is_road ? kRoadHills : 1);
    const double climb_m = std::max(rise_m, -kDescent * rise_m) + (1 + kDescent) * hidden_m;
    const double walked_km =
        std::max(km, std::abs(rise_m) / (1000 * kSteepest[static_cast<int>(by_)]));
    const double snow_cm = (from.snow_cm[outset.month] + to.snow_cm[outset.month]) / 2.0;
    const double level_km =
        walked_km * (is_road ? 1 : (from.slowness + to.slowness) / 2) + climb_m * climb_km_per_m_;
    const double thin_air =
        square(std::max((from.height_m + to.height_m) / (2 * kThinAirM) - 1, 0.0));
    const bool embarks = to.is_lake && !from.is_lake && !is_road;
    return level_km * (1 + thin_air) * (1 + kSnowDrag * std::min(snow_cm / closing_cm_, 1.0)) /
               km_per_day_ +
           (embarks ? ferry_days_ : 0);
}

double Traveller::crossingDays(float discharge_m3s) const {
    if (discharge_m3s <= kDeepestFordM3s) {
        return discharge_m3s < kBrookM3s
                   ? 0
                   : ferry_days_ * kFordShare * discharge_m3s / kDeepestFordM3s;
    }
    // A river's width grows as the root of its flow.
    return ferry_days_ * std::clamp(std::sqrt(discharge_m3s / kUsualFerryM3s), 0.4F, 3.0F);
}

double Traveller::arrival(const Spot& from, const Spot& to, double day,
                          const Outset& outset) const {
    const auto closed = static_cast<Months>(from.closed | to.closed);
    double days = 0;
    if (isIn(closed, outset.month)) {
        day = calendar_.opening(closed, day);
        Outset later;
        setOut(from, day, Detail::Pieces, later);
        days = movingDays(from, to, later);
    } else {
        days = movingDays(from, to, outset);
    }
    if (!outset.streams.empty() && !isRoad(from, to)) {
        const Vec3 normal = from.at.cross(to.at - from.at);
        for (const Stretch& stretch : outset.streams) {
            if (stretch.straddles(normal) && stretch.crossing(from.at, to.at)) {
                days += crossingDays(stretch.discharge_m3s);
            }
        }
    }
    return day + days;
}

void Traveller::waitFor(Months closed, std::vector<Waypoint>& path) const {
    if (const double opens = calendar_.opening(closed, path.back().day); opens > path.back().day) {
        Waypoint wait = path.back();
        wait.day = opens;
        wait.going = Going::Wait;
        wait.river = -1;
        path.push_back(wait);
    }
}

void Traveller::step(const Spot& from, const Spot& to, Outset& outset,
                     std::vector<Waypoint>& path) const {
    waitFor(from.closed | to.closed, path);
    const Waypoint start = path.back();
    setOut(from, start.day, Detail::Squares, outset);
    const double days = movingDays(from, to, outset);
    const double km = board_.gapKm(from.at, to.at);

    Going going = medium_ == Medium::Land ? Going::Country : Going::Sea;
    if (isRoad(from, to)) {
        going = Going::Road;
    } else if (to.is_lake || (from.is_lake && medium_ == Medium::Water)) {
        going = Going::Lake;
    }
    double delay_days = 0;
    const auto reach = [&](double share, Going how, int river) {
        const Vec3f& wind_m_s = outset.seaway.wind_m_s;
        path.push_back({.at = share < 1 ? mix(from.at, to.at, share).normalized() : to.at,
                        .day = start.day + share * days + delay_days,
                        .km = start.km + share * km,
                        .height_m = mix(from.height_m, to.height_m, static_cast<float>(share)),
                        .going = how,
                        .in_snow = to.snow_cm[outset.month] >= kWhiteCm,
                        .tailwind_m_s = wind_m_s.dot((to.at - from.at).normalized().cast<float>()),
                        .wind_m_s = wind_m_s.norm(),
                        .river = river});
    };

    std::vector<std::pair<double, const Stretch*>> crossed;
    const Vec3 normal = from.at.cross(to.at - from.at);
    for (const Stretch& stretch : outset.streams) {
        if (const auto share = stretch.crossing(from.at, to.at);
            share && stretch.straddles(normal)) {
            crossed.emplace_back(*share, &stretch);
        }
    }
    std::ranges::sort(crossed);
    for (const auto& [share, stretch] : crossed) {
        reach(share, going, going == Going::Road ? stretch->river : -1);
        if (going != Going::Road) {
            delay_days += crossingDays(stretch->discharge_m3s);
            reach(share, stretch->discharge_m3s > kDeepestFordM3s ? Going::Ferry : Going::Ford,
                  stretch->river);
        }
    }
    reach(1, going, -1);
}

void Traveller::follow(const Way& way, std::vector<Waypoint>& path) const {
    if (path.empty()) {
        path.push_back({.at = way.front().at,
                        .height_m = way.front().height_m,
                        .going = medium_ == Medium::Land ? Going::Country : Going::Sea});
    }
    Outset outset;
    for (std::size_t k = 1; k < way.size(); ++k) {
        step(way[k - 1], way[k], outset, path);
    }
}

} // namespace craton::wayfinding
