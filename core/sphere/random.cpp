#include "core/sphere/random.h"

#include <cmath>

namespace craton {

double Key::normal() const {
    const double radius = std::sqrt(-2 * portable::log(1 - (*this)(0).uniform()));
    return radius * portable::cos((*this)(1).uniform(0, 2 * kPi));
}

Vec3 Key::point() const {
    const double z = (*this)(0).uniform(-1, 1);
    const double turn = (*this)(1).uniform(0, 2 * kPi);
    const double ring = std::sqrt(1 - z * z);
    return {ring * portable::cos(turn), ring * portable::sin(turn), z};
}

} // namespace craton
