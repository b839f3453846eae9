#include "core/story/lore/finder.h"

#include "core/story/lore/bonds.h"

namespace craton::lore {
namespace {

/// Of the sites that pass at a glance, this many are looked at with full care.
constexpr std::size_t kShortList = 120;
/// A town's site is weighed in many ways, so fewer are tried.
constexpr std::size_t kMostTownsInHaunt = 5000;
/// Findings keep apart by this share of the radius of the area, up to a limit.
constexpr double kSpacingShare = 0.2;
constexpr double kWidestSpacingRad = 0.14;

struct Rated {
    Vec3 at;
    int misses = 0;
    double score = 0;
    /// What a town would chiefly be there for: an index into `kDraws`.
    int draw = 0;

    bool beats(const Rated& other) const {
        return misses != other.misses ? misses < other.misses : score > other.score;
    }
};

/// What makes people build, and how strongly.
struct Draw {
    std::string_view trait;
    double weight;
    PlaceKind kind;
};
constexpr std::array<Draw, 10> kDraws{{{"mouth", 0.7, PlaceKind::Port},
                                       {"harbour", 0.9, PlaceKind::Port},
                                       {"fork", 0.9, PlaceKind::City},
                                       {"great river", 0.6, PlaceKind::City},
                                       {"ford", 0.6, PlaceKind::Town},
                                       {"lake", 0.5, PlaceKind::Town},
                                       {"oasis", 0.6, PlaceKind::Town},
                                       {"pass", 1.1, PlaceKind::Castle},
                                       {"ores", 0.4, PlaceKind::Town},
                                       {"farmland", 0.6, PlaceKind::Town}}};

/// From 0 to 1: how gladly people would live in its climate.
double comfortOf(const Locality& here) {
    return smoothstep(8, 16, here.warmestC()) * smoothstep(-35, -3, here.coldestC()) *
           smoothstep(42, 27, here.warmestC()) * smoothstep(4500, 1500, here.ground().height_m);
}

QString reasonOf(const QString& title, const QString& measure) {
    const QString words = title.left(1).toLower() + title.mid(1);
    return measure.isEmpty() ? words
                             : Lore::tr("%1 (%2)", "a reason and its figure").arg(words, measure);
}

QString reasonOf(const Trait& trait, const Locality& here) {
    return reasonOf(coreText(trait.title), trait.measure ? trait.measure(here) : QString());
}

/// One search: a wish, with or without the things that draw a town.
class Search {
public:
    Search(const std::shared_ptr<const World>& world, std::span<const Place> places,
           const PlaceWish& wish, const SearchArea& area, bool for_towns)
        : country_(world), places_(places), kind_(wish.kind), area_(area), limit_(area),
          for_towns_(for_towns) {
        for (const Condition& condition : wish.conditions) {
            take(condition);
        }
        for (std::size_t k = 0; k < kDraws.size(); ++k) {
            draws_[k] = &traitNamed(kDraws[k].trait);
        }
        spacing_rad_ = std::min(kWidestSpacingRad, kSpacingShare * area_.radius_rad);
    }

    std::vector<Finding> run() const {
        const std::vector<Vec3> points = prospects();
        std::vector<Rated> rated = shortListed(points, 0);
        std::erase_if(rated, [](const Rated& site) { return site.misses > 0; });
        if (const int allowed = static_cast<int>(terms_.size()) / 2; rated.empty() && allowed > 0) {
            rated = shortListed(points, allowed);
            std::erase_if(rated, [&](const Rated& site) { return site.misses > allowed; });
            // A second look can find what the glance missed.
            if (!rated.empty() && rated.front().misses == 0) {
                std::erase_if(rated, [](const Rated& site) { return site.misses > 0; });
            }
        }
        std::vector<Finding> findings;
        for (const Rated& site : spaced(std::move(rated), spacing_rad_, kMostFindings)) {
            findings.push_back(described(site));
        }
        return findings;
    }

private:
    struct Term {
        Condition condition;
        std::optional<BondGauge> gauge{};

        double score(const Locality& here) const {
            const double own = gauge ? gauge->score(here) : condition.trait->score(here);
            return condition.shunned ? 1 - own : own;
        }
    };

    void take(const Condition& condition) {
        if (condition.trait) {
            terms_.push_back({condition});
            if (!condition.shunned) {
                haunts_.push_back(condition.trait->haunt);
            }
            return;
        }
        if (const Place* place = placeWithId(places_, condition.place_id)) {
            const BondGauge gauge(country_, *place, condition.bond);
            terms_.push_back({condition, gauge});
            area_ = gauge.area().radius_rad < area_.radius_rad ? gauge.area() : area_;
            if (gauge.followsRiver() || gauge.followsCoast()) {
                haunts_.push_back(gauge.followsRiver() ? Haunt::River : Haunt::Coast);
            }
        }
    }

    bool wants(Haunt haunt) const { return std::ranges::find(haunts_, haunt) != haunts_.end(); }
    /// The narrowest haunt of any condition.
    Haunt haunt() const { return haunts_.empty() ? Haunt::Anywhere : std::ranges::max(haunts_); }

    std::vector<Vec3> prospects() const {
        std::vector<Haunt> haunts{haunt()};
        if (for_towns_ && haunt() == Haunt::Anywhere) {
            haunts = {Haunt::Mouth, Haunt::Fork,      Haunt::Coast,
                      Haunt::River, Haunt::LakeShore, Haunt::Anywhere};
        } else if (haunt() == Haunt::Coast && (for_towns_ || wants(Haunt::River))) {
            haunts.push_back(Haunt::Mouth);
        }
        std::vector<Vec3> points;
        for (const Haunt each : haunts) {
            std::vector<Vec3> own = prospectsIn(country_, area_, each);
            std::erase_if(own, [&](const Vec3& point) { return !limit_.holds(point); });
            // The ends of the greatest rivers come first, and the rest are spread evenly.
            const std::size_t most = for_towns_ ? kMostTownsInHaunt : own.size() + 1;
            const std::size_t stride = each >= Haunt::Fork ? 1 : 1 + own.size() / most;
            for (std::size_t k = 0; k < std::min(own.size(), most * stride); k += stride) {
                points.push_back(own[k]);
            }
        }
        return points;
    }

    /// It gives up after more misses than are allowed.
    Rated rate(const Vec3& point, Locality::Care care, int allowed) const {
        const Locality here(country_, point, care);
        Rated rated{point};
        double sum = 0;
        for (const Term& term : terms_) {
            const double score = term.score(here);
            sum += std::log(0.02 + score);
            rated.misses += score < kMet ? 1 : 0;
            if (rated.misses > allowed) {
                return rated;
            }
        }
        rated.score =
            terms_.empty() ? 1 : std::exp(sum / static_cast<double>(terms_.size())) / 1.02;
        if (!for_towns_) {
            // Other things being equal, a place where people could live.
            rated.score *= 0.9 + 0.1 * comfortOf(here);
            return rated;
        }
        const double comfort = comfortOf(here);
        double drawn = 0;
        double strongest = 0;
        for (int k = 0; comfort > 0 && k < std::ssize(kDraws); ++k) {
            const double score = draws_[k]->score(here);
            const double pull = score >= kMet ? kDraws[k].weight * score : 0;
            drawn += pull;
            if (pull > strongest && (strongest == 0 || kDraws[k].trait != "farmland")) {
                strongest = pull;
                rated.draw = k;
            }
        }
        rated.score *= comfort * drawn / (1 + drawn);
        rated.misses += rated.score > 0 ? 0 : allowed + 1;
        return rated;
    }

    /// Walks uphill in score, to a summit or a saddle that lies between the points that were tried.
    Vec3 climbed(const Vec3& start) const {
        const int all = static_cast<int>(terms_.size());
        Rated best = rate(start, Locality::Care::Glance, all);
        const double cell_km = country_.at(start).cell_km;
        for (const double cells : {4.0, 2.0, 1.0, 1.0, 0.5}) {
            const Rose rose(best.at);
            for (int spoke = 0; spoke < Rose::kSpokes; spoke += 2) {
                const Vec3 there = rose.at(spoke, country_.radOf(cells * cell_km));
                if (limit_.holds(there) && isFirmLand(country_, there)) {
                    const Rated tried = rate(there, Locality::Care::Glance, all);
                    best = tried.beats(best) ? tried : best;
                }
            }
        }
        return best.at;
    }

    /// The best first.
    std::vector<Rated> shortListed(const std::vector<Vec3>& points, int allowed) const {
        const bool climbs = haunt() == Haunt::Summit;
        const int at_a_glance = allowed + (climbs ? 1 : 0);
        std::vector<Rated> rated(points.size());
        parallelBlocks(std::ssize(points), 256, [&](std::int64_t begin, std::int64_t end) {
            for (std::int64_t k = begin; k < end; ++k) {
                rated[k] = rate(points[k], Locality::Care::Glance, at_a_glance);
            }
        });
        std::erase_if(rated, [&](const Rated& site) { return site.misses > at_a_glance; });
        rated = spaced(std::move(rated), spacing_rad_ / 3, kShortList);
        parallelFor(static_cast<int>(rated.size()), [&](int k) {
            rated[k] =
                rate(climbs ? climbed(rated[k].at) : rated[k].at, Locality::Care::Full, allowed);
        });
        std::ranges::stable_sort(rated, &Rated::beats);
        return rated;
    }

    /// Takes the best, one after another, and passes over any that is too near one taken. Towns
    /// also keep away from those that stand, and are of several sorts.
    std::vector<Rated> spaced(std::vector<Rated> rated, double gap_rad, std::size_t most) const {
        /// Each town counts this much against the next of its sort, over a whole list.
        const double sameness =
            std::pow(0.75, static_cast<double>(kMostFindings) / static_cast<double>(most));
        const auto drop_near = [&](const Vec3& point, double reach_rad) {
            const double least_dot = std::cos(reach_rad);
            std::erase_if(rated,
                          [&](const Rated& site) { return site.at.dot(point) >= least_dot; });
        };
        for (const Place& place : places_) {
            if (for_towns_ && kindOf(place) <= PlaceKind::Castle && !rated.empty()) {
                checkCancelled();
                drop_near(pointAt(place.at), std::min(spacing_rad_ / 2, country_.radOf(100)));
            }
        }
        std::vector<Rated> taken;
        while (taken.size() < most && !rated.empty()) {
            taken.push_back(*std::ranges::min_element(rated, &Rated::beats));
            drop_near(taken.back().at, std::max(gap_rad, 1e-6));
            for (Rated& site : rated) {
                site.score *= for_towns_ && site.draw == taken.back().draw ? sameness : 1;
            }
        }
        return taken;
    }

    PlaceKind kindFor(const Rated& site) const {
        if (kind_ || for_towns_) {
            return kind_.value_or(kDraws[site.draw].kind);
        }
        for (const auto& [name, kind] : {std::pair{"harbour", PlaceKind::Port},
                                         {"pass", PlaceKind::Pass},
                                         {"peak", PlaceKind::Peak}}) {
            const Condition wanted{&traitNamed(name)};
            if (std::ranges::find(terms_, wanted, &Term::condition) != terms_.end()) {
                return kind;
            }
        }
        return PlaceKind::Town;
    }

    Finding described(const Rated& site) const {
        const Locality here(country_, site.at);
        Finding finding{.at = site.at, .kind = kindFor(site), .score = site.score};
        for (const Trait* draw : draws_) {
            // A mouth's figure is the river's.
            const bool is_said = draw->name == "great river" && draws_[0]->score(here) >= kMet;
            if (for_towns_ && !is_said && draw->score(here) >= kMet) {
                finding.reasons << reasonOf(*draw, here);
            }
        }
        for (const Term& term : terms_) {
            const Trait* trait = term.condition.trait;
            QString measure;
            if (term.gauge) {
                measure = term.gauge->measure(here);
            } else if (trait->measure) {
                measure = trait->measure(here);
            }
            (term.score(here) >= kMet ? finding.reasons : finding.misses)
                << reasonOf(titleOf(term.condition, places_), measure);
        }
        finding.reasons.removeDuplicates();
        return finding;
    }

    Countryside country_;
    std::span<const Place> places_;
    std::optional<PlaceKind> kind_;
    /// Where the points are spread, and where the author allows them.
    SearchArea area_;
    SearchArea limit_;
    bool for_towns_;
    std::vector<Term> terms_;
    std::vector<Haunt> haunts_;
    std::array<const Trait*, kDraws.size()> draws_{};
    double spacing_rad_ = 0;
};

} // namespace

std::vector<Finding> findPlaces(const std::shared_ptr<const World>& world,
                                std::span<const Place> places, const PlaceWish& wish,
                                const SearchArea& area) {
    return Search(world, places, wish, area, wish.conditions.empty()).run();
}

std::vector<Finding> suggestTowns(const std::shared_ptr<const World>& world,
                                  std::span<const Place> places, const PlaceWish& wish,
                                  const SearchArea& area) {
    return Search(world, places, wish, area, true).run();
}

} // namespace craton::lore
