#include "app/generation.h"
#include "core/io/disk.h"
#include "core/io/recipe_json.h"
#include "core/io/world_file.h"

namespace craton {
namespace {

void generate(const Arguments& arguments) {
    Authored authored;
    if (const std::optional<QString> path = arguments.input()) {
        authored = extensionOf(*path) == "craton" ? openAuthored(*path) : openRecipe(*path);
    }
    Generation(arguments, std::move(authored)).run();
}

} // namespace

Command generateCommand() {
    return {"generate", "[RECIPE.json|WORLD.craton] [OPTIONS] -o WORLD.craton",
            Console::tr("Grow a world from a seed, a recipe, or the recipe in another world."),
            Generation::options(), generate};
}

} // namespace craton
