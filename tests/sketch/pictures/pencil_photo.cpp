// pencil_photo FILE: writes the tests' photo of a pencil sketch, for the pictures in the docs.

#include "tests/sketch/drawn_pictures.h"

int main(int argc, char** argv) {
    return argc == 2 && craton::drawn::pencilPhoto().save(argv[1]) ? 0 : 2;
}
