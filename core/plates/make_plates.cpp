#include "core/plates/make_plates.h"

#include "core/plates/drift/drift_plates.h"
#include "core/plates/grow.h"

namespace craton {

Plates makePlates(const Recipe& recipe) {
    using Method = Plates (*)(const Recipe&);
    static const std::map<std::string, Method, std::less<>> methods{
        {"grow", growPlates},
        {"drift", driftPlates},
    };
    return methods.at(recipe.parameters.choice("plates.method"))(recipe);
}

} // namespace craton
