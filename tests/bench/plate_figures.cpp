// The figures in docs/plates.md: plate_figures [SEEDS [METHOD...]]. By default 20 seeds of every
// method. Each figure is the median over the seeds unless its line says otherwise.

#include "core/pipeline/past.h"
#include "core/pipeline/pipeline.h"
#include "core/relief/raise_relief.h"
#include "core/sphere/distance.h"
#include "tests/methods/measures.h"

#include <cstdio>
#include <ctime>

namespace craton {
namespace {

// Earth's plates: P. Bird (2003), "An updated digital model of plate boundaries", G-cubed 4(3).
/// The shares of the globe of those above 1%.
const std::vector<double> kEarthShares{0.205060, 0.114643, 0.114004, 0.108675, 0.095199,
                                       0.090155, 0.082000, 0.037554, 0.031567, 0.024379,
                                       0.017481, 0.010673, 0.010398};
/// The least and greatest root-mean-square speed of all 52, with no net rotation.
constexpr double kEarthSlowestMmPerYr = 11.4;
constexpr double kEarthFastestMmPerYr = 121.3;

class Figures {
public:
    void add(const std::string& name, double value) {
        if (!values_.contains(name)) {
            order_.push_back(name);
        }
        std::vector<double>& values = values_[name];
        if (!std::isnan(value)) {
            values.push_back(value);
        }
    }

    void print(const std::string& title) const {
        std::printf("%s\n", title.c_str());
        for (const std::string& name : order_) {
            const std::vector<double>& values = values_.at(name);
            if (!values.empty()) {
                std::printf("  %-46s %9.3f  (%.3f to %.3f, sum %.0f of %zu)\n", name.c_str(),
                            median(values), std::ranges::min(values), std::ranges::max(values),
                            std::reduce(values.begin(), values.end()), values.size());
            }
        }
        std::fflush(stdout);
    }

private:
    std::vector<std::string> order_;
    std::map<std::string, std::vector<double>> values_;
};

double gini(std::span<const double> shares) {
    double differences = 0;
    for (const double a : shares) {
        for (const double b : shares) {
            differences += std::abs(a - b);
        }
    }
    return differences /
           (2 * static_cast<double>(shares.size()) * std::reduce(shares.begin(), shares.end()));
}

void addInequality(std::vector<double> shares, Figures& figures) {
    std::erase_if(shares, [](double share) { return share < 0.01; });
    std::ranges::sort(shares, std::greater<>());
    figures.add("plates above 1%", static_cast<double>(shares.size()));
    figures.add("share of the largest", shares.front());
    figures.add("Gini of those above 1%", gini(shares));
    shares.resize(std::min<std::size_t>(shares.size(), 8));
    figures.add("Gini of the eight largest", gini(shares));
    shares.resize(7);
    figures.add("share of the seven largest", std::reduce(shares.begin(), shares.end()));
}

void addPlates(const Plates& plates, Figures& figures) {
    const Grid& grid = plates.plate.grid();
    std::vector<double> shares(plates.plates.size());
    std::vector<double> squares(plates.plates.size());
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const Label plate = plates.plate[cell];
        const Vec3 velocity = plates.plates[plate].velocityAt(grid.centre(cell)) * plates.radius_km;
        shares[plate] += grid.area(cell) / (4 * kPi);
        squares[plate] += grid.area(cell) / (4 * kPi) * velocity.squaredNorm();
    }
    figures.add("plates", static_cast<double>(shares.size()));
    addInequality(shares, figures);
    for (std::size_t plate = 0; plate < shares.size(); ++plate) {
        const double speed = std::sqrt(squares[plate] / shares[plate]);
        figures.add("speed of each plate, mm a year", speed);
        figures.add("plates within Earth's range of speeds",
                    speed >= kEarthSlowestMmPerYr && speed <= kEarthFastestMmPerYr ? 1 : 0);
    }
}

void addSeaFloor(const Plates& plates, const History& history, Figures& figures) {
    std::vector<Vec3> ridges;
    std::set<BoundaryClass> classes;
    std::vector<double> crest_myr;
    for (const Boundary& boundary : history.boundaries) {
        classes.insert(boundary.kind);
        if (boundary.kind == BoundaryClass::Ridge) {
            ridges.insert(ridges.end(), boundary.points.begin(), boundary.points.end());
            crest_myr.push_back(
                history.floor_age_myr.at(boundary.points[boundary.points.size() / 2]));
        }
    }
    figures.add("seeds with all six classes", classes.size() == 6 ? 1 : 0);
    figures.add("seeds with a collision", classes.contains(BoundaryClass::Collision) ? 1 : 0);
    figures.add("seeds with a continental rift", classes.contains(BoundaryClass::Rift) ? 1 : 0);
    figures.add("floor age on ridges, Myr", median(crest_myr));
    const Field<float> distance = nearestPoint(history.plate.grid(), ridges).distance_rad;
    for (const int away_km : {500, 1500}) {
        std::vector<double> ages_myr;
        for (Cell cell = 0; cell < distance.size(); ++cell) {
            if (history.continental[cell] == 0 &&
                std::abs(distance[cell] * plates.radius_km - away_km) < 50) {
                ages_myr.push_back(history.floor_age_myr[cell]);
            }
        }
        figures.add("floor age " + std::to_string(away_km) + " km away", median(ages_myr));
    }
}

void addRifting(const Recipe& recipe, Figures& figures) {
    const Rifted world = riftApart(recipe);
    figures.add("rifted coast closed today", closedShare(world, 0));
    figures.add("rifted coast closed when rewound", closedShare(world, kRiftSpanMyr));
    for (const Split& split : world.breakup.splits) {
        figures.add("splits that shift", split.kind == SplitKind::Shift ? 1 : 0);
        figures.add("splits that hinge", split.kind == SplitKind::Hinge ? 1 : 0);
        figures.add("splits that are still", split.kind == SplitKind::Still ? 1 : 0);
        if (isPlainHinge(split)) {
            figures.add("hinge: parting at the pivot, km",
                        widestPartingKm(world, split, split.pivot));
            figures.add("hinge: parting in the middle, km",
                        widestPartingKm(world, split, split.middle));
        }
    }
}

void addPainted(const Recipe& recipe, Figures& figures) {
    const Plates plates = makePlates(recipe);
    const History history = runHistory(recipe.seed, recipe.parameters, plates);
    const Grid grid(kDraftSize);
    const Relief relief = raiseRelief(recipe.seed, recipe.parameters, plates, history, grid);
    const auto land = tabulate<Flag>(grid, [&](Cell cell) { return relief.height_m[cell] > 0; });
    const std::vector<double> ratios = sizeRatios(recipe, land);
    for (std::size_t index = 0; index < ratios.size(); ++index) {
        figures.add("land over painted area, radius " + toText(recipe.nuclei[index].radius_km),
                    ratios[index]);
    }
}

void addFrames(const Recipe& recipe, Figures& figures) {
    const Past past(std::make_shared<const World>(Pipeline().run(recipe)));
    for (int frame = 1; frame <= 10; ++frame) {
        const std::clock_t start = std::clock();
        past.at(past.durationMyr() * (frame / 10.0), kDraftSize);
        figures.add(frame == 1 ? "seed 1: CPU seconds, first past frame"
                               : "seed 1: CPU seconds, later past frames",
                    static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
}

void measure(const std::string& method, int seeds) {
    Figures figures;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Recipe recipe = recipeOf(method, seed);
        const std::clock_t start = std::clock();
        const Plates plates = makePlates(recipe);
        figures.add("CPU seconds", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        const History history = runHistory(recipe.seed, recipe.parameters, plates);
        addPlates(plates, figures);
        addSeaFloor(plates, history, figures);
        figures.add("sutures, 1,000 km", sutureKm(plates, history) / 1000);
        figures.add("continent overlapping when rewound",
                    overlapShare(history.wandering, history.duration_myr));
        // In `drift` the nuclei are the start, so today's continents are not theirs.
        if (method != "drift") {
            figures.add("spread of continent sizes", continentSpread(recipe, plates));
            addPainted(paintedRecipe(method, seed), figures);
        }
        if (method == "pressure") {
            const Pairings pairings = pairingsOf(plates, history);
            figures.add("swelling pairs that converge", pairings.swelling_converge);
            figures.add("shrinking pairs that part", pairings.shrinking_part);
            figures.add("mixed pairs where the swelling one sinks", pairings.mixed_subduct);
        } else if (method == "rift") {
            addRifting(recipe, figures);
        }
    }
    addFrames(recipeOf(method, 1), figures);
    figures.print(method);
}

} // namespace
} // namespace craton

int main(int count, char** arguments) try {
    using namespace craton;
    const int seeds = count > 1 ? std::stoi(arguments[1]) : 20;
    std::vector<std::string> methods(arguments + std::min(count, 2), arguments + count);
    for (const Choice& choice : parameterSpec("plates.method").choices) {
        if (count <= 2) {
            methods.emplace_back(choice.name);
        }
    }
    Figures earth;
    addInequality(kEarthShares, earth);
    earth.print("Earth");
    Job(1).run([&] {
        for (const std::string& method : methods) {
            measure(method, seeds);
        }
    });
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "plate_figures [SEEDS [METHOD...]]: %s\n", error.what());
    return 2;
}
