#include "core/atlas/drawn/survey.h"
#include "core/sphere/noise.h"

namespace craton::drawn {

Plane patchesOf(const Survey& survey, Key key, double size_pt) {
    const Mesh mesh{survey.mesh.origin, 2 * survey.mesh.step_pt, (survey.mesh.columns + 1) / 2,
                    (survey.mesh.rows + 1) / 2};
    std::vector<Vec3> points;
    points.reserve(mesh.count());
    for (int node = 0; node < mesh.count(); ++node) {
        points.push_back(survey.plotAt(mesh.position(node)).point);
    }
    constexpr int kFinestOctave = -22;
    const double middle = std::max(std::log2(size_pt * survey.rad_per_pt), kFinestOctave + 2.0);
    Plane patches(mesh);
    double variance = 0;
    for (auto octave = static_cast<int>(std::ceil(middle - 3)); octave < middle + 1.5; ++octave) {
        const double off = octave - middle;
        const double weight = off > 0 ? 1 - off / 1.5 : std::exp2(0.75 * off) * (1 + off / 3);
        const std::vector<double> values = Noise(key(octave), std::exp2(octave)).atEach(points);
        for (int node = 0; node < mesh.count(); ++node) {
            patches[node] += static_cast<float>(weight * values[node]);
        }
        variance += square(0.4 * weight);
    }
    return planeOf(mesh, [&](int node) { return patches[node] / std::sqrt(variance); });
}

} // namespace craton::drawn
