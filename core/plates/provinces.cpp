#include "core/plates/provinces.h"

#include "core/sphere/noise.h"

namespace craton {
namespace {

struct Province {
    Vec3 warped_origin;
    double vigour = 1;
    double area_sr = 0;
    /// Terranes that touch it. Some may have been claimed since.
    std::vector<Label> frontier;
};

Label nearestFreeTerrane(const Mosaic& terranes, const std::vector<Label>& owner,
                         const Vec3& point) {
    Label best = kNoLabel;
    for (Label terrane = 0; terrane < static_cast<Label>(terranes.count()); ++terrane) {
        if (owner[terrane] == kNoLabel &&
            (best == kNoLabel ||
             terranes.centre[terrane].dot(point) > terranes.centre[best].dot(point))) {
            best = terrane;
        }
    }
    return best;
}

} // namespace

std::vector<Label> groupTerranes(std::uint64_t seed, const Mosaic& terranes,
                                 std::span<const Nucleus> nuclei, int count, double evenness) {
    const Key key = Key(seed)("provinces");
    const Warp warp(key("warp"), 0.28, 1.1, 0.25, 0.6);
    std::vector<Vec3> warped(terranes.count());
    std::ranges::transform(terranes.centre, warped.begin(), std::cref(warp));

    std::vector<Label> owner(terranes.count(), kNoLabel);
    std::vector<Province> provinces;
    const auto claim = [&](Label terrane, std::size_t index) {
        owner[terrane] = static_cast<Label>(index);
        Province& province = provinces[index];
        province.area_sr += terranes.area_sr[terrane];
        std::ranges::copy(terranes.neighbours[terrane], std::back_inserter(province.frontier));
    };
    for (const Vec3& point : seedPoints(key, count, 3, nuclei)) {
        const bool nucleus = provinces.size() < nuclei.size();
        const Label terrane = nucleus ? static_cast<Label>(provinces.size())
                                      : nearestFreeTerrane(terranes, owner, point);
        const double luck =
            nucleus ? 0 : key("vigour")(terranes.label.grid().cellAt(point)).normal();
        provinces.push_back({warped[terrane], portable::exp(0.3 * (1 - evenness) * luck)});
        claim(terrane, provinces.size() - 1);
    }

    // The cheapest claim goes next. Its cost blends the terrane's distance with the province's
    // size.
    for (auto left = terranes.count() - std::ssize(provinces); left > 0; --left) {
        std::tuple<double, std::size_t, Label> cheapest{1e9, 0, kNoLabel};
        for (std::size_t index = 0; index < provinces.size(); ++index) {
            Province& province = provinces[index];
            std::erase_if(province.frontier,
                          [&](Label terrane) { return owner[terrane] != kNoLabel; });
            const double size = std::sqrt(province.area_sr / kPi);
            for (const Label terrane : province.frontier) {
                const double distance = (warped[terrane] - province.warped_origin).norm();
                const double cost = mix(distance / province.vigour, size, 0.9 * evenness);
                cheapest = std::min(cheapest, {cost, index, terrane});
            }
        }
        if (std::get<Label>(cheapest) == kNoLabel) {
            break;
        }
        claim(std::get<Label>(cheapest), std::get<std::size_t>(cheapest));
        checkCancelled();
    }
    return owner;
}

} // namespace craton
