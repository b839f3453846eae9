#include "ui/panels/tool_cards.h"

#include "ui/document/recipe_edits.h"
#include "ui/document/wording.h"

namespace craton {
namespace {

SettingSpec widthSetting(const QString& name) {
    return {.name = name,
            .title = BrushCard::tr("Width"),
            .unit = BrushCard::tr("km"),
            .low = 2 * kSmallestNucleusKm,
            .high = 2 * kLargestNucleusKm};
}

} // namespace

BrushCard::BrushCard(Toolbox& toolbox)
    : Card(tr("Put the brush down")), toolbox_(toolbox),
      width_(new SettingRow(widthSetting("brush.width"))) {
    add(noteLabel(tr("Click to place one of this width, drag straight outwards to set its size, or "
                     "draw a loop or scribble for it to cover. "
                     "Australia is about 3,100 km across. Drag with the right button to turn the "
                     "world.")));
    add(width_);
    const auto resize = [this](const ParameterValue& width_km) {
        if (NucleusBrush* brush = toolbox_.brush()) {
            brush->setRadiusKm(std::get<double>(width_km) / 2);
        }
    };
    connect(width_, &SettingRow::previewed, this, resize);
    connect(width_, &SettingRow::chosen, this, resize);
    connect(this, &Card::closed, &toolbox, &Toolbox::pickUpSelect);
    connect(&toolbox, &Toolbox::toolChanged, this, &BrushCard::refresh);
    hide();
}

void BrushCard::refresh() {
    const NucleusBrush* brush = toolbox_.brush();
    if (brush) {
        setTitle(brush->crust() == Crust::Continental ? tr("Paint a continent")
                                                      : tr("Paint an ocean"));
        width_->showValue(2 * brush->radiusKm());
    }
    setVisible(brush != nullptr);
}

NucleusCard::NucleusCard(Document& document, Toolbox& toolbox)
    : Card(tr("Deselect")), document_(document), toolbox_(toolbox), where_(noteLabel()) {
    add(where_);
    width_ = addRow(widthSetting("nucleus.width"), tr("Resize nucleus"),
                    [](Nucleus& nucleus, double width_km) { nucleus.radius_km = width_km / 2; });
    heading_ = addRow({.name = "nucleus.heading",
                       .title = tr("Heading"),
                       .unit = tr("°"),
                       .type = ParameterType::Integer,
                       .high = 360},
                      tr("Change motion"),
                      [](Nucleus& nucleus, double heading) { nucleus.heading_deg = heading; });
    speed_ = addRow({.name = "nucleus.speed",
                     .title = tr("Speed"),
                     .help = tr("Mountains rise where plates meet, and seas open where they part. "
                                "India moves at about 50."),
                     .unit = tr("mm a year"),
                     .type = ParameterType::Integer,
                     .high = kFastestPlateMmPerYr},
                    tr("Change motion"),
                    [](Nucleus& nucleus, double speed) { nucleus.speed_mm_per_yr = speed; });
    auto* remove = new QPushButton(tr("Delete"));
    add(remove);

    connect(remove, &QPushButton::clicked, &toolbox, &Toolbox::deleteSelection);
    connect(this, &Card::closed, &toolbox.markers(), &Markers::selectNothing);
    connect(&toolbox, &Toolbox::toolChanged, this, &NucleusCard::refresh);
    connect(&toolbox.markers(), &Markers::selectionChanged, this, &NucleusCard::refresh);
    hide();
}

SettingRow* NucleusCard::addRow(const SettingSpec& setting, const QString& step_name,
                                Change change) {
    const auto changed = [this, change](const ParameterValue& value) {
        const Nucleus* selected = toolbox_.markers().selectedNucleus();
        if (!selected) {
            return document_.recipe();
        }
        Nucleus nucleus = *selected;
        change(nucleus, std::get<double>(value));
        return withChangedNucleus(document_.committed().recipe, nucleus);
    };
    auto* row = new SettingRow(setting);
    add(row);
    connect(row, &SettingRow::previewed, this,
            [this, changed](const ParameterValue& value) { document_.preview(changed(value)); });
    connect(row, &SettingRow::chosen, this,
            [this, changed, step_name](const ParameterValue& value) {
                document_.edit(step_name, changed(value));
            });
    return row;
}

void NucleusCard::refresh() {
    const Nucleus* nucleus = toolbox_.brush() ? nullptr : toolbox_.markers().selectedNucleus();
    if (nucleus) {
        setTitle(nucleus->crust == Crust::Continental ? tr("Continent") : tr("Ocean"));
        where_->setText(tr("Its nucleus is at %1.").arg(describe(nucleus->at)));
        width_->showValue(2 * nucleus->radius_km);
        heading_->showValue(std::fmod(nucleus->heading_deg.value_or(0) + 360, 360.0));
        speed_->showValue(nucleus->speed_mm_per_yr.value_or(0));
    }
    setVisible(nucleus != nullptr);
}

} // namespace craton
