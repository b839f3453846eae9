in vec3 in_view;
in vec3 sight;
out vec4 colour;

void main() {
    colour = withMarkers(glowAt(normalize(sight)), in_view);
}
