#include "patch.glsl"

void main() {
    placeVertex();
}
