#include "app/generation.h"
#include "core/io/import_elevation.h"

namespace craton {
namespace {

/// Mars has the tallest known mountain, at 22 km. More means a picture in another encoding.
constexpr float kLargestLikelyHeightM = 25000;

void warnOfUnlikelyHeights(const Patch& ground) {
    const auto [lowest_m, highest_m] =
        std::ranges::minmax(ground.fields.at(kGroundHeights).values());
    if (std::max(-lowest_m, highest_m) > kLargestLikelyHeightM) {
        Console::say(Console::tr("warning: the heights run from %1 m to %2 m; check that the "
                                 "picture holds metres + 32768")
                         .arg(std::lround(lowest_m))
                         .arg(std::lround(highest_m)));
    }
}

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
    std::shared_ptr<const Patch> ground;
    Generation(arguments, {}).run([&](Recipe& recipe) {
        ground = importElevation(path, recipe.size, region);
        recipe.patches[kGroundPatch] = ground;
    });
    warnOfUnlikelyHeights(*ground);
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
