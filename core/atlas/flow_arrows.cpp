#include "core/atlas/flow_arrows.h"

#include <cmath>

namespace craton {
namespace {

constexpr Rgb kHaloColour = 0xffffff;
constexpr float kArrowHaloPx = 2;

/// Its base is on the origin of the axes.
void drawHead(const SymbolAxes& axes, double length_px, Ink& ink) {
    const double half_width_px = 0.42 * length_px;
    ink.triangle(axes.at(0, half_width_px), axes.at(0, -half_width_px), axes.at(length_px, 0));
}

class Motion final : public Painting {
public:
    explicit Motion(const World& world)
        : plates_(*world.plates),
          plate_(world.history && !world.history->plate.empty() ? world.history->plate
                                                                : world.plates->plate) {}

    std::vector<Ink> inks(const View& view) const override {
        constexpr double kSpacingPx = 58;
        constexpr double kPxForMmPerYr = 0.42;
        constexpr double kLongestPx = 44;
        constexpr double kHeadPx = 7;
        constexpr float kShaftPx = 1.6F;
        Ink halo(view, kHaloColour, 0.5F);
        Ink ink(view, 0x1d242c, 0.9F);
        for (const Vec3& point : view.scatter(kSpacingPx, kLongestPx)) {
            const Label label = plate_.nearest(point);
            if (label < 0 || label >= std::ssize(plates_.plates)) {
                continue;
            }
            const Vec3 velocity_mm_per_yr =
                plates_.plates[label].velocityAt(point) * plates_.radius_km;
            const double length_px =
                std::min(velocity_mm_per_yr.norm() * kPxForMmPerYr, kLongestPx);
            if (length_px < 1) {
                continue;
            }
            const SymbolAxes axes = view.axesAt(point, velocity_mm_per_yr);
            const Polyline shaft{axes.at(-length_px / 2, 0), axes.at(length_px / 2, 0)};
            halo.stroke(shaft, kShaftPx + kArrowHaloPx);
            ink.stroke(shaft, kShaftPx);
            drawHead(view.axesAt(shaft.back(), shaft.back() - shaft.front()),
                     std::min(kHeadPx, 3 + length_px / 2), ink);
        }
        return inksOf(std::move(halo), std::move(ink));
    }

private:
    const Plates& plates_;
    const Field<Label>& plate_;
};

Field<Vec3f> flowIn(const Monthly<Field<Vec3f>>& months, int month) {
    if (month != kWholeYear) {
        return months[month];
    }
    Field<Vec3f> mean(months[0].grid(), Vec3f::Zero());
    for (const Field<Vec3f>& flow : months) {
        for (Cell cell = 0; cell < flow.size(); ++cell) {
            mean[cell] += flow[cell] / kMonths;
        }
    }
    return mean;
}

class Streamlines final : public Painting {
public:
    /// With `sea_floor_m` the lines keep to the sea.
    Streamlines(const World& world, Field<Vec3f> flow_m_s, const Field<float>* sea_floor_m)
        : pole_(Turn(world.recipe.parameters).toGround(Vec3::UnitZ())),
          flow_m_s_(std::move(flow_m_s)), sea_floor_m_(sea_floor_m) {
        std::vector<float> speeds;
        for (const Vec3f& velocity : flow_m_s_.values()) {
            if (!velocity.isZero(0)) {
                speeds.push_back(velocity.norm());
            }
        }
        if (!speeds.empty()) {
            const auto brisk = speeds.begin() + std::ssize(speeds) * 4 / 5;
            std::ranges::nth_element(speeds, brisk);
            brisk_m_s_ = *brisk;
        }
    }

    std::vector<Ink> inks(const View& view) const override {
        if (brisk_m_s_ == 0) {
            return {};
        }
        const Ink::Clip clip = sea_floor_m_ ? Ink::Clip::ToSea : Ink::Clip::None;
        Ink halo(view, kHaloColour, 0.4F, clip);
        Ink plain(view, sea_floor_m_ ? 0x123f85 : 0x1f2b38, 0.8F, clip);
        Ink warm(view, 0xbf2f22, 0.85F, clip);
        for (const Vec3& seed : view.scatter(kSpacingPx, kLongestPx)) {
            checkCancelled();
            const double vigour = std::min(std::sqrt(velocityAt(seed).norm() / brisk_m_s_), 1.2);
            const Polyline line = trace(seed, static_cast<int>(vigour * kLongestPx / 2.4 / kStepPx),
                                        kStepPx * view.pixelRad());
            if (line.size() < 5) {
                continue;
            }
            // A current is warm when it heads for the pole by more than about 15°.
            const double poleward = std::abs(portable::asin(line.back().dot(pole_))) -
                                    std::abs(portable::asin(line.front().dot(pole_)));
            const bool is_warm = sea_floor_m_ != nullptr &&
                                 poleward > 0.25 * angleBetween(line.front(), line.back());
            drawComet(view, line, static_cast<float>(0.5 + vigour), is_warm ? warm : plain, halo);
        }
        return inksOf(std::move(halo), std::move(plain), std::move(warm));
    }

private:
    static constexpr double kSpacingPx = 27;
    static constexpr double kLongestPx = 56;
    static constexpr double kStepPx = 2.5;

    Vec3 velocityAt(const Vec3& point) const {
        const FacePoint place = locate(point);
        if (sea_floor_m_ && sea_floor_m_->nearest(place) > 0) {
            return Vec3::Zero();
        }
        return tangentPart(point, flow_m_s_.at(place).cast<double>());
    }

    /// Appends up to `steps` midpoint steps. It stops in a calm, at a coast, or where flows meet.
    void follow(Polyline& line, int steps, double step_rad) const {
        for (int step = 0; step < steps; ++step) {
            const Vec3 point = line.back();
            const Vec3 first = velocityAt(point).normalized();
            const Vec3 second = velocityAt((point + first * (step_rad / 2)).normalized());
            if (second.norm() < 0.05 * brisk_m_s_ || first.dot(second.normalized()) < 0.95) {
                return;
            }
            line.push_back((point + second.normalized() * step_rad).normalized());
        }
    }

    /// Upstream and downstream of `seed`, so that lines do not bunch where the flow converges.
    Polyline trace(const Vec3& seed, int steps_each_way, double step_rad) const {
        Polyline line{seed};
        follow(line, steps_each_way, -step_rad);
        std::ranges::reverse(line);
        follow(line, steps_each_way, step_rad);
        return line;
    }

    static void drawComet(const View& view, const Polyline& line, float head_px, Ink& ink,
                          Ink& halo) {
        std::vector<float> width_px(line.size());
        for (std::size_t k = 0; k < line.size(); ++k) {
            width_px[k] =
                head_px * std::sqrt(static_cast<float>(k) / static_cast<float>(line.size()));
        }
        ink.stroke(line, width_px);
        for (float& width : width_px) {
            width *= 1 + kArrowHaloPx / head_px;
        }
        halo.stroke(line, width_px);
        drawHead(view.axesAt(line.back(), line.back() - line[line.size() - 2]), 2.5 + 2 * head_px,
                 ink);
    }

    Vec3 pole_;
    Field<Vec3f> flow_m_s_;
    const Field<float>* sea_floor_m_;
    /// Four fifths of the flow is slower. Lines are scaled to it, so they suit any planet.
    double brisk_m_s_ = 0;
};

} // namespace

std::unique_ptr<const Painting> paintMotion(const World& world) {
    return std::make_unique<Motion>(world);
}

std::unique_ptr<const Painting> paintWinds(const World& world, int month) {
    return std::make_unique<Streamlines>(world, flowIn(world.climate->wind_m_s, month), nullptr);
}

std::unique_ptr<const Painting> paintCurrents(const World& world, int month) {
    return std::make_unique<Streamlines>(world, flowIn(world.climate->current_m_s, month),
                                         &world.ground());
}

} // namespace craton
