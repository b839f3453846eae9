in vec2 clip;
out vec4 colour;

void main() {
    colour = withMarkers(skyAt(clip), clip);
}
