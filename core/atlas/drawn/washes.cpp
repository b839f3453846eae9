#include "core/atlas/drawn/washes.h"

#include "core/atlas/channels.h"
#include "core/sphere/noise.h"

// Watercolour is a filter over the paper: each wash multiplies what is under it.
namespace craton::drawn {
namespace {

/// By `Biome`: the pigment of open ground.
constexpr std::array<Rgb, kBiomes> kPigments{0xf8f9ec, 0xffffff, 0xffffff, 0xf0f3f0, 0xf4f0ec,
                                             0xe6f0e2, 0xebf4dc, 0xe2f0dc, 0xf8f8de, 0xfcf4e0,
                                             0xfdf4e6, 0xfff0d6, 0xfdf4d6, 0xf2f4d8, 0xe2f0d6};

Colour colourOf(const QColor& colour) {
    return craton::colourOf(colour.rgb() & 0xffffff);
}

float speckAt(int x, int y) {
    auto bits =
        static_cast<std::uint32_t>(x) * 0x9e3779b1U ^ static_cast<std::uint32_t>(y) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return static_cast<float>((bits ^ bits >> 13) * 0x297a2d39U >> 8) * 0x1p-23F - 1;
}

/// From -1 to 1, with features one unit wide.
float toothAt(float x, float y) {
    constexpr float kAhead = 4096;
    const auto column = static_cast<int>(x + kAhead);
    const auto row = static_cast<int>(y + kAhead);
    const float across = x + kAhead - static_cast<float>(column);
    return mix(mix(speckAt(column, row), speckAt(column + 1, row), across),
               mix(speckAt(column, row + 1), speckAt(column + 1, row + 1), across),
               y + kAhead - static_cast<float>(row));
}

float cloudAt(QPointF at, std::uint32_t seed, double size_pt, int octaves) {
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave, size_pt /= 2.3, weight *= 0.62F) {
        sum += weight *
               simplexNoise(seed + octave, Vec3(at.x() / size_pt, at.y() / size_pt, 0.37 * octave));
    }
    return sum;
}

/// Colours at the nodes of a mesh, between which pixels are blended.
struct Painted {
    Mesh mesh;
    std::vector<Colour> colours;

    Colour at(QPointF position) const {
        const auto [node, across, down] = mesh.squareAt(position);
        const auto x = static_cast<float>(across);
        return mix(mix(colours[node], colours[node + 1], x),
                   mix(colours[node + mesh.columns], colours[node + mesh.columns + 1], x),
                   static_cast<float>(down));
    }
};

template <typename Paint>
Painted paintedOver(const Mesh& mesh, const Paint& paint) {
    Painted painted{mesh, std::vector<Colour>(mesh.count())};
    parallelBlocks(mesh.count(), 8192, [&](std::int64_t begin, std::int64_t end) {
        for (auto node = static_cast<int>(begin); node < end; ++node) {
            painted.colours[node] = paint(node, mesh.position(node));
        }
    });
    return painted;
}

/// Blotched by damp and freckled by age.
Painted paperOver(const Look& look, const QRectF& area_pt) {
    constexpr double kStepPt = 3;
    constexpr Colour kStain{0.86F, 0.77F, 0.62F, 1};
    const QPointF origin(std::floor(area_pt.left() / kStepPt) * kStepPt,
                         std::floor(area_pt.top() / kStepPt) * kStepPt);
    const Mesh mesh{origin, kStepPt, static_cast<int>(area_pt.width() / kStepPt) + 3,
                    static_cast<int>(area_pt.height() / kStepPt) + 3};
    const Colour paper = colourOf(look[MapTint::Paper]);
    return paintedOver(mesh, [&](int /*node*/, QPointF at) {
        const float damp = cloudAt(at, 11, 260, 5);
        const float stain = 0.05F + 0.12F * damp + 0.08F * ease(0.3F, 1.1F, damp);
        return mix(paper, paper * kStain, stain);
    });
}

Wash washOf(Painted painted, const QRectF& area_pt) {
    const auto draw = [kept = std::make_shared<const Painted>(std::move(painted))](
                          const QRect& part, double px_per_pt) {
        QImage image(part.size(), QImage::Format_RGB32);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
        // The tooth of the paper is too fine for a screen.
        const auto tooth = static_cast<float>(0.016 * std::min(px_per_pt / 3, 1.0));
        parallelBlocks(part.height(), 16, [&](std::int64_t begin, std::int64_t end) {
            for (auto y = static_cast<int>(begin); y < end; ++y) {
                for (int x = 0; x < part.width(); ++x) {
                    const QPointF at = (part.topLeft() + QPointF(x + 0.5, y + 0.5)) / px_per_pt;
                    Colour colour = kept->at(at);
                    // Pigment settles in the hollows, so the darker the wash, the more grain.
                    colour *= 1 + tooth * (3.6F - 3 * colour[0]) *
                                      toothAt(static_cast<float>(at.x() * 0.9 + at.y() * 0.5),
                                              static_cast<float>(at.y() * 1.3 - at.x() * 0.6));
                    const Integers bytes =
                        __builtin_convertvector((colour < 1 ? colour : 1) * 255, Integers);
                    pixels[static_cast<std::size_t>(y) * part.width() + x] =
                        qRgb(bytes[0], bytes[1], bytes[2]);
                }
            }
        });
        return image;
    };
    return {area_pt, draw};
}

} // namespace

Wash agedPaper(const Look& look, const QRectF& area_pt) {
    return washOf(paperOver(look, area_pt), area_pt);
}

Wash colourWash(const Look& look, const QRectF& area_pt, const Survey& survey,
                const Scenery& scenery, const Plane& wooded) {
    const Painted paper = paperOver(look, survey.mesh.bounds());
    const Colour bare = colourOf(look[MapTint::Paper]) + 0.01F;
    const auto filter = [&](MapTint tint) { return colourOf(look[tint]) / bare; };
    const Colour clear{1, 1, 1, 1};
    const Colour sea = filter(MapTint::Sea);
    const Colour woods = filter(MapTint::Woods);
    const Colour mountains = filter(MapTint::Mountains);
    const Colour snow = Colour{0.97F, 0.96F, 0.92F, 1} / bare;

    std::array<Plane, 3> pigment;
    for (int channel = 0; channel < 3; ++channel) {
        pigment[channel] =
            blurred(planeOf(survey.mesh,
                            [&](int node) {
                                return craton::colourOf(
                                    kPigments[static_cast<int>(survey.plots[node].biome)])[channel];
                            }),
                    6);
    }
    const Plane shade = blurred(wooded, 2.2);
    const Plane blooms = patchesOf(survey, Key(0)("blooms"), 70);
    const Painted land = paintedOver(survey.mesh, [&](int node, QPointF at) {
        const auto load = static_cast<float>(1 + 0.16 * blooms.at(at));
        const Colour ground{pigment[0][node], pigment[1][node], pigment[2][node], 1};
        Colour colour = mix(clear, ground, load);
        colour = mix(colour, mountains, 0.3F * load * ease(0.35F, 1.7F, scenery.grandeur[node]));
        colour = mix(colour, sea, 0.3F * ease(-0.3F, 0.4F, scenery.marsh[node]));
        colour = mix(colour, woods, 0.62F * static_cast<float>(shade.at(at)));
        // Among mountains, the peaks carry the snow.
        return mix(colour, snow,
                   ease(0.3F, 0.7F, scenery.frozen[node]) *
                       ease(1.5F, 0.8F, scenery.grandeur[node]));
    });
    const Painted water = paintedOver(survey.mesh, [&](int node, QPointF at) {
        const auto offshore_pt = static_cast<float>(std::max(-survey.inland_pt.at(at), 0.0));
        const auto bloom = static_cast<float>(blooms.at(at));
        // The brush was laid along the coast, and drawn out to sea with clean water.
        const float load = 0.34F + 0.02F * bloom + 0.2F * std::exp(-offshore_pt / 3) +
                           0.3F * std::exp(-offshore_pt / (17 + 2.5F * bloom));
        return mix(mix(clear, sea, load), snow, 0.6F * ease(0.3F, 0.7F, scenery.frozen[node]));
    });
    return washOf(paintedOver(survey.land.mesh,
                              [&](int node, QPointF at) {
                                  const float dry = ease(-0.4F, 0.4F, survey.land[node]);
                                  // Pigment gathers at the edge of a wash as it dries.
                                  const float rim = ease(5, 0, survey.inland_pt[node]);
                                  const Colour ground =
                                      land.at(at) * mix(clear, mountains, 0.2F * rim);
                                  return paper.at(at) * mix(water.at(at), ground, dry);
                              }),
                  area_pt);
}

} // namespace craton::drawn
