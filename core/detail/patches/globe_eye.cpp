#include "core/detail/patches/globe_eye.h"

#include <cmath>

namespace craton {
namespace {

constexpr double kMostRelief = 12;
/// Relief is true from this near.
constexpr double kTrueReliefM = 25'000;
/// The ground is read about as finely as its triangles are drawn.
constexpr double kScalePx = 4;
/// The least clearance, as a share of the range.
constexpr double kClearanceShare = 0.04;

/// How far along a unit ray it enters and leaves a sphere about the origin.
std::optional<std::pair<double, double>> crossings(const Vec3& from, const Vec3& ray,
                                                   double radius) {
    const double nearest = -from.dot(ray);
    const double half_chord2 = square(nearest) - (from.norm() - radius) * (from.norm() + radius);
    if (half_chord2 < 0) {
        return std::nullopt;
    }
    return std::pair(nearest - std::sqrt(half_chord2), nearest + std::sqrt(half_chord2));
}

} // namespace

double reliefFrom(double range_m) {
    return std::clamp(std::pow(range_m / kTrueReliefM, 0.42), 1.0, kMostRelief);
}

GlobeEye::GlobeEye(GlobeSurface surface, const EyePose& pose, const EyeFrame& frame)
    : surface_(std::move(surface)), frame_(frame), relief_(surface_.ground ? pose.relief : 0) {
    // It must not depend on the picture's size, or an export would be taken from elsewhere.
    const double scale_m = pose.stands ? 0 : pose.range_m / 200;
    const auto radius_at = [&](const Vec3& point) {
        return surface_.radiusM() + (relief_ > 0 ? relief_ * surface_.heightAt(point, scale_m) : 0);
    };
    target_radius_m_ = radius_at(pose.target);
    const Vec3 target_m = pose.target * target_radius_m_;
    Vec3 back = pose.target * std::cos(pose.tilt_rad) - pose.forward * std::sin(pose.tilt_rad);
    if (pose.stands) {
        clearance_m_ = kEyeHeightM;
        position_m_ = target_m + pose.target * kEyeHeightM;
    } else {
        position_m_ = target_m + back * pose.range_m;
        const Vec3 under = position_m_.normalized();
        const double ground_m = radius_at(under);
        const double least_m = std::max(kEyeHeightM, kClearanceShare * pose.range_m);
        clearance_m_ = position_m_.norm() - ground_m;
        if (clearance_m_ < least_m) {
            clearance_m_ = least_m;
            position_m_ = under * (ground_m + least_m);
            back = (position_m_ - target_m).normalized();
        }
    }
    const Vec3 right = pose.forward.cross(pose.target);
    axes_ << right.transpose(), back.cross(right).transpose(), back.transpose();
}

Vec3 GlobeEye::surfaceAt(const Vec3& point) const {
    if (relief_ == 0) {
        return point * surface_.radiusM();
    }
    const double scale_m =
        (point * target_radius_m_ - position_m_).norm() * kScalePx / frame_.focal_px;
    return point * (surface_.radiusM() + relief_ * surface_.heightAt(point, scale_m));
}

Vec3 GlobeEye::rayThrough(const Eigen::Vector2d& position_px) const {
    return axes_.transpose() *
           Vec3(position_px.x(), position_px.y(), -frame_.focal_px).normalized();
}

std::optional<Vec3> GlobeEye::hitSphere(const Vec3& ray, double radius_m) const {
    const auto span_m = crossings(position_m_, ray, radius_m);
    if (!span_m || span_m->second < 0) {
        return std::nullopt;
    }
    return (position_m_ + ray * (span_m->first < 0 ? span_m->second : span_m->first)).normalized();
}

std::optional<Vec3> GlobeEye::hit(const Vec3& ray) const {
    if (relief_ == 0) {
        return hitSphere(ray, surface_.radiusM());
    }
    const auto span_m = crossings(
        position_m_, ray, surface_.radiusM() + relief_ * surface_.highestM() + 2 * kEyeHeightM);
    if (!span_m) {
        return std::nullopt;
    }
    const auto gap_at = [&](double along_m) {
        const Vec3 place_m = position_m_ + ray * along_m;
        return place_m.norm() - surfaceAt(place_m.normalized()).norm();
    };
    // Steps shrink with the gap, down to a share of the way so far, so a grazing ray still ends.
    const double least_share = 0.02 * std::sqrt(1.001 - square(ray.dot(position_m_.normalized())));
    double above_m = std::max(span_m->first, 0.0);
    double below_m = above_m;
    double gap_m = gap_at(below_m);
    while (gap_m > 0) {
        if (below_m > span_m->second) {
            return std::nullopt;
        }
        above_m = below_m;
        below_m += std::max(0.6 * gap_m, least_share * below_m + 0.01);
        gap_m = gap_at(below_m);
    }
    for (int halving = 0; halving < 24; ++halving) {
        const double middle_m = (above_m + below_m) / 2;
        (gap_at(middle_m) > 0 ? above_m : below_m) = middle_m;
    }
    return (position_m_ + ray * above_m).normalized();
}

std::optional<Eigen::Vector2d> GlobeEye::positionOf(const Vec3& point) const {
    const Vec3 place_m = surfaceAt(point);
    const Vec3 sight_m = place_m - position_m_;
    const Vec3 seen = axes_ * sight_m;
    if (seen.z() >= 0) {
        return std::nullopt;
    }
    // The line of sight dips lowest between its ends only if it is rising when it arrives.
    if (sight_m.dot(point) > 0 && sight_m.dot(position_m_) < 0) {
        const double lowest_m = position_m_.cross(sight_m.normalized()).norm();
        if (relief_ == 0 || lowest_m < surface_.radiusM() + relief_ * surface_.lowestM()) {
            return std::nullopt;
        }
    }
    return seen.head<2>() * (frame_.focal_px / -seen.z());
}

} // namespace craton
