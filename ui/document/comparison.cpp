#include "ui/document/comparison.h"

#include "core/story/wording.h"
#include "ui/document/recipe_edits.h"

namespace craton {
namespace {

/// Enough for half a window, and quick.
constexpr int kLargestComparedSize = 1024;

ParameterValue contrastWith(const ParameterSpec& spec, const ParameterValue& value) {
    if (spec.type == ParameterType::Switch) {
        return !std::get<bool>(value);
    }
    if (spec.type == ParameterType::Choice) {
        const auto now = std::ranges::find_if(spec.choices, [&](const Choice& choice) {
            return choice.name == std::get<std::string>(value);
        });
        return spec.choices[(now - spec.choices.begin() + 1) % spec.choices.size()].name;
    }
    const double number = std::get<double>(value);
    const double far_end = spec.high - number >= number - spec.low ? spec.high : spec.low;
    const double halfway = (number + far_end) / 2;
    const bool is_whole = spec.type == ParameterType::Integer || spec.high - spec.low > 20;
    return is_whole ? std::round(halfway) : std::round(halfway * 100) / 100;
}

} // namespace

Comparison::Comparison(Document& document, const Lens& lens)
    : document_(document), source_(other_, lens) {
    vary(*candidates().front());
    connect(&document, &Document::recipeChanged, this, [this] {
        const auto usable = candidates();
        if (std::ranges::find(usable, parameter_) == usable.end()) {
            vary(*usable.front());
        } else {
            follow();
        }
    });
}

std::vector<const ParameterSpec*> Comparison::candidates() const {
    const Recipe& recipe = document_.recipe();
    std::vector<const ParameterSpec*> usable;
    for (const ParameterSpec& spec : parameterTable()) {
        if (recipe.parameters.applies(spec) && whyNoEffect(recipe, spec).isEmpty() &&
            spec.choices.size() != 1) {
            usable.push_back(&spec);
        }
    }
    return usable;
}

void Comparison::vary(const ParameterSpec& parameter) {
    parameter_ = &parameter;
    setValue(contrastWith(parameter, document_.recipe().parameters.value(parameter.key)));
}

void Comparison::setValue(const ParameterValue& value) {
    value_ = value;
    follow();
}

void Comparison::follow() {
    Recipe recipe = withParameter(document_.recipe(), parameter_->key, value_);
    recipe.size = std::min(recipe.size, kLargestComparedSize);
    other_.preview(std::move(recipe));
    Q_EMIT changed();
}

void Comparison::keepOther() {
    document_.edit(tr("Change %1").arg(coreText(parameter_->title)),
                   withParameter(document_.recipe(), parameter_->key, value_));
}

} // namespace craton
