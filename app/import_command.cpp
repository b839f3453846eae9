#include "app/generation.h"
#include "core/io/import_elevation.h"

namespace craton {
namespace {

void importPicture(const Arguments& arguments) {
    const QString path = arguments.requiredInput("IMAGE");
    const std::optional<int> kind = arguments.choice("as", {"elevation", "sketch", "heightmap"});
    if (!kind) {
        throw InputError(
            translatable("Core", "import needs to know what the picture is: add --as elevation"));
    }
    if (*kind != 0) {
        throw InputError(
            translatable("Core", "--as %1 is not in this version of Craton; --as elevation is"),
            {arguments.text("as").toStdString()});
    }
    const std::optional<Region> region = arguments.region("region");
    Generation(arguments, {}).run([&](Recipe& recipe) {
        recipe.patches[kGroundPatch] = importElevation(path, recipe.size, region);
    });
}

} // namespace

Command importCommand() {
    std::vector<Option> options = Generation::options();
    options.insert(
        options.begin(),
        {{"as", "elevation", Console::tr("The picture is 16-bit grey, in metres + 32768.")},
         {"region", "S,W,N,E",
          Console::tr("The box that it fills, in degrees. The rest is sea.")}});
    return {"import", "IMAGE --as elevation [OPTIONS] -o WORLD.craton",
            Console::tr("Take a picture as the ground, and work out its climate and rivers."),
            options, importPicture};
}

} // namespace craton
