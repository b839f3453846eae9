#include "core/sphere/maths.h"

#include <sleef.h>

// SLEEF's "cinz" functions are its bit-for-bit consistent ones that use no fused multiply-add.
namespace craton::portable {

double sin(double x) {
    return Sleef_cinz_sind1_u35purec(x);
}
double cos(double x) {
    return Sleef_cinz_cosd1_u35purec(x);
}
double tan(double x) {
    return Sleef_cinz_tand1_u35purec(x);
}
double asin(double x) {
    return Sleef_cinz_asind1_u35purec(std::clamp(x, -1.0, 1.0));
}
double acos(double x) {
    return Sleef_cinz_acosd1_u35purec(std::clamp(x, -1.0, 1.0));
}
double atan(double x) {
    return Sleef_cinz_atand1_u35purec(x);
}
double atan2(double y, double x) {
    return Sleef_cinz_atan2d1_u35purec(y, x);
}
double exp(double x) {
    return Sleef_cinz_expd1_u10purec(x);
}
double log(double x) {
    return Sleef_cinz_logd1_u35purec(x);
}
double pow(double base, double exponent) {
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

} // namespace craton::portable
