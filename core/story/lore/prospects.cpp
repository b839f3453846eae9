#include "core/story/lore/prospects.h"

namespace craton::lore {
namespace {

constexpr int kMostPoints = 60'000;
constexpr int kMostRiverPoints = 15'000;

/// A sunflower's spiral, which fills a cap evenly.
std::vector<Vec3> spiralOver(const SearchArea& area, int count) {
    constexpr double kGoldenAngleRad = 2.399963229728653;
    const Vec3 east = eastAt(area.centre);
    const Vec3 north = area.centre.cross(east);
    const double depth = 1 - std::cos(area.radius_rad);
    std::vector<Vec3> points;
    points.reserve(count);
    for (int k = 0; k < count; ++k) {
        const double up = 1 - depth * (k + 0.5) / count;
        const double turn = kGoldenAngleRad * k;
        points.emplace_back(area.centre * up + (east * std::cos(turn) + north * std::sin(turn)) *
                                                   std::sqrt(1 - up * up));
    }
    return points;
}

/// The last firm ground on the way from land to water.
Vec3 shoreBetween(const Countryside& country, Vec3 land, Vec3 water) {
    const Vec3 start = land;
    for (int step = 0; step < 8; ++step) {
        const Vec3 middle = (land + water).normalized();
        (isFirmLand(country, middle) ? land : water) = middle;
    }
    // Far enough back that rounding its coordinates cannot put it in.
    const Vec3 back = travel(land, tangentPart(land, start).normalized(),
                             country.radOf(0.06 * country.at(land).cell_km));
    return isFirmLand(country, back) ? back : start;
}

template <typename Test>
void addShores(const Countryside& country, const Vec3& point, double reach_rad,
               const Test& is_water, std::vector<Vec3>& shores) {
    const Rose rose(point);
    for (int spoke = 0; spoke < Rose::kSpokes; spoke += 2) {
        if (const Vec3 there = rose.at(spoke, reach_rad); is_water(country.at(there))) {
            shores.push_back(shoreBetween(country, point, there));
        }
    }
}

/// Lakes are too small for the spiral to find, so each is walked out of from its deepest point.
std::vector<Vec3> lakeShores(const Countryside& country, const SearchArea& area) {
    std::vector<Vec3> shores;
    for (const Lake& lake : country.world().lakes()) {
        const double step_km = std::max(0.5, std::sqrt(lake.area_km2) / 8);
        if (angleBetween(lake.at, area.centre) > area.radius_rad + country.radOf(24 * step_km)) {
            continue;
        }
        const Rose rose(lake.at);
        for (int spoke = 0; spoke < Rose::kSpokes; spoke += lake.area_km2 > 2000 ? 1 : 4) {
            for (int step = 1; step < 24; ++step) {
                const Vec3 there = rose.at(spoke, country.radOf(step * step_km));
                if (isFirmLand(country, there)) {
                    shores.push_back(shoreBetween(
                        country, there, rose.at(spoke, country.radOf((step - 1) * step_km))));
                    break;
                }
            }
        }
    }
    return shores;
}

std::vector<Vec3> riverEnds(const Countryside& country, RiverEnd end) {
    std::vector<Vec3> points;
    for (const River& river : country.world().rivers()) {
        if (river.ends != end) {
            continue;
        }
        const Polyline& course = river.points;
        for (std::size_t k = course.size(); k-- > 0;) {
            if (isFirmLand(country, course[k])) {
                const bool is_shore = end == RiverEnd::Sea && k + 1 < course.size();
                points.push_back(is_shore ? shoreBetween(country, course[k], course[k + 1])
                                          : course[k]);
                break;
            }
        }
    }
    return points;
}

std::vector<Vec3> riverBanks(const Countryside& country, const SearchArea& area) {
    const double least_dot = std::cos(area.radius_rad);
    std::vector<Vec3> points;
    for (const River& river : country.world().rivers()) {
        std::ranges::copy_if(river.points, std::back_inserter(points), [&](const Vec3& point) {
            return point.dot(area.centre) >= least_dot;
        });
    }
    const std::size_t stride = 1 + points.size() / kMostRiverPoints;
    std::vector<Vec3> banks;
    for (std::size_t k = 0; k < points.size(); k += stride) {
        if (isFirmLand(country, points[k])) {
            banks.push_back(points[k]);
        }
    }
    return banks;
}

std::vector<Vec3> openLand(const Countryside& country, const SearchArea& area, bool coasts_only) {
    // No closer together than the ground's own cells.
    const double cell_sr = square(country.radOf(country.at(area.centre).cell_km));
    const int count =
        static_cast<int>(std::clamp<double>(capArea(area.radius_rad) / cell_sr, 2000, kMostPoints));
    const double spacing_rad = std::sqrt(capArea(area.radius_rad) / count);
    std::vector<Vec3> points;
    for (const Vec3& point : spiralOver(area, count)) {
        if (country.heightM(point) <= 0 || !isFirmLand(country, point)) {
            continue;
        }
        if (coasts_only) {
            addShores(
                country, point, spacing_rad, [](const Underfoot& ground) { return ground.isSea(); },
                points);
        } else {
            points.push_back(point);
        }
    }
    return points;
}

} // namespace

bool isFirmLand(const Countryside& country, const Vec3& point) {
    const Underfoot ground = country.at(point);
    const World& world = country.world();
    const bool is_close_up =
        ground.cell_km < 0.99 * world.ground().grid().spacing() * country.planet().radius_km;
    return ground.isLand() && ground.height_m > 0.5 &&
           (is_close_up || world.ground().nearest(point) > 0);
}

std::vector<Vec3> prospectsIn(const Countryside& country, const SearchArea& area, Haunt haunt) {
    std::vector<Vec3> points;
    if (haunt == Haunt::Mouth || haunt == Haunt::Fork) {
        points = riverEnds(country, haunt == Haunt::Mouth ? RiverEnd::Sea : RiverEnd::River);
    } else if (haunt == Haunt::River) {
        points = riverBanks(country, area);
    } else if (haunt == Haunt::LakeShore) {
        points = lakeShores(country, area);
    } else {
        points = openLand(country, area, haunt == Haunt::Coast);
    }
    checkCancelled();
    std::erase_if(points, [&](const Vec3& point) { return !area.holds(point); });
    return points;
}

} // namespace craton::lore
