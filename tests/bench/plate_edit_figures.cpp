// Measures plate edits and the solver of wishes. The one argument is the number of seeds.

#include "tests/plate_edits/edit_measures.h"

#include <cstdio>
#include <ctime>

using namespace craton;

namespace {

constexpr int kPlacesInAWorld = 2;

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct Figures {
    std::map<std::string, std::vector<double>> values;

    void add(const std::string& name, double value) { values[name].push_back(value); }

    void print() {
        std::printf("%-52s %5s %9s %9s %9s %9s\n", "", "count", "mean", "least", "median", "most");
        for (auto& [name, all] : values) {
            std::ranges::sort(all);
            double sum = 0;
            for (const double value : all) {
                sum += value;
            }
            std::printf("%-52s %5zu %9.5g %9.5g %9.5g %9.5g\n", name.c_str(), all.size(),
                        sum / static_cast<double>(all.size()), all.front(), all[all.size() / 2],
                        all.back());
        }
    }
};

void measureLocality(const Unedited& world, const Field<float>& ground_m, SeamPoint where,
                     Figures& figures) {
    const Seam& seam = world.seams[where.seam];
    const PlateEdit bite = world.biteAt(where);
    const bool is_land = world.plates.continental.nearest(pointAt(bite.points[0])) != 0;
    const PlateEdit crust{.kind = is_land ? PlateEdit::Kind::Ocean : PlateEdit::Kind::Continent,
                          .points = bite.points};
    const PlateEdit turn =
        motionEdit(world.places[seam.left], -world.plates.plates[seam.left].spin_rad_per_myr, 6371);
    const PlateEdit merge{.kind = PlateEdit::Kind::Merge,
                          .plate = world.places[seam.left],
                          .points = {world.places[seam.right]}};
    for (const auto& [name, edit] :
         {std::pair{"join", bite}, {"crust", crust}, {"motion", turn}, {"merge", merge}}) {
        const Plates edited = world.with({edit});
        figures.add(std::string("coasts kept beyond 3,000 km, %: ") + name,
                    100 * coastsKeptBeyond(editedCells(world.plates, edited), 3000, ground_m,
                                           world.groundOf(edited)));
    }
}

void measureWishes(const Unedited& world, SeamPoint where, Figures& figures) {
    for (const auto& [label, wish] : {std::pair{"mountains: ", Wish::Mountains},
                                      {"ocean: ", Wish::Ocean},
                                      {"sliding: ", Wish::Sliding}}) {
        const std::string name = label;
        const double start = cpuSeconds();
        const Answer answer = world.grant(where, wish);
        figures.add("seconds to answer a wish", cpuSeconds() - start);
        const bool refused = answer.verdict > Answer::Verdict::AlreadySo;
        figures.add(name + "refused", refused ? 1 : 0);
        if (refused) {
            continue;
        }
        const Plates edited = world.with(answer.edits);
        const bool stands = standsInWorld(world, edited, world.pointOf(where), wish);
        figures.add(name + "stands in the world", stands ? 1 : 0);
        if (wish == Wish::Ocean && world.plates.continental.nearest(world.pointOf(where)) != 0) {
            figures.add(name + "stands, asked for on a continent", stands ? 1 : 0);
        }
        if (!stands) {
            const LatLon at = latLonOf(world.pointOf(where));
            std::printf("missed %s%s, seed %d, at %.1f, %.1f\n", label,
                        world.recipe.parameters.choice("plates.method").c_str(),
                        static_cast<int>(world.recipe.seed), at.lat_deg, at.lon_deg);
        }
        if (!answer.edits.empty()) {
            figures.add(name + "boundary changed, km", answer.changed_km);
        }
        for (const PlateEdit& edit : answer.edits) {
            if (edit.kind == PlateEdit::Kind::Motion) {
                figures.add("speed of a steered plate, mm a year", edit.speed_mm_per_yr);
            }
        }
    }
}

void measureSpeed(const Unedited& world, Figures& figures) {
    for (const int count : {1, 100, 1000}) {
        const std::vector<PlateEdit> edits = randomEdits(Key(world.recipe.seed), count);
        const double start = cpuSeconds();
        world.with(edits);
        figures.add("seconds for edits: " + std::to_string(count), cpuSeconds() - start);
    }
}

} // namespace

int main(int argc, char** argv) {
    const int seeds = argc > 1 ? std::stoi(argv[1]) : 5;
    Figures figures;
    Job(1).run([&] {
        for (const char* method : kMethods) {
            for (int seed = 1; seed <= seeds; ++seed) {
                const Unedited world(method, seed);
                const Field<float> ground_m = world.groundOf(world.plates);
                for (int place = 0; place < kPlacesInAWorld; ++place) {
                    const SeamPoint where = world.anySeamPoint(Key(seed)(method)(place));
                    measureLocality(world, ground_m, where, figures);
                    measureWishes(world, where, figures);
                }
                if (seed == 1) {
                    measureSpeed(world, figures);
                }
            }
        }
    });
    figures.print();
}
