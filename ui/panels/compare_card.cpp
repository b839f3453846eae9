#include "ui/panels/compare_card.h"

#include "core/story/wording.h"

namespace craton {

CompareCard::CompareCard(Comparison& comparison)
    : Card(tr("Stop comparing")), comparison_(comparison),
      chooser_(chooser(tr("Setting to compare"))), row_place_(column(nullptr, 0)),
      state_(noteLabel()) {
    setTitle(tr("Compare"));
    add(noteLabel(tr("The same seed, with one setting changed on the right:")));
    add(chooser_);
    body().addLayout(row_place_);
    QPushButton* keep = leadingButton(tr("Keep the one on the right"));
    keep->setObjectName("keep other");
    add(keep);
    add(state_);

    connect(chooser_, &QComboBox::activated, this,
            [this](int index) { comparison_.vary(*comparison_.candidates()[index]); });
    connect(keep, &QPushButton::clicked, this, [this] {
        comparison_.keepOther();
        Q_EMIT closed();
    });
    connect(&comparison, &Comparison::changed, this, &CompareCard::refresh);
    connect(&comparison.other(), &Document::stateChanged, this, &CompareCard::refresh);
    refresh();
}

void CompareCard::refresh() {
    const ParameterSpec& parameter = comparison_.parameter();
    QStringList titles;
    int current = 0;
    for (const ParameterSpec* spec : comparison_.candidates()) {
        current = spec == &parameter ? static_cast<int>(titles.size()) : current;
        titles << coreText(spec->title);
    }
    if (titles.size() != chooser_->count() || titles[current] != chooser_->currentText()) {
        chooser_->clear();
        chooser_->addItems(titles);
        chooser_->setCurrentIndex(current);
    }

    SettingSpec setting = settingOf(parameter);
    setting.name.prepend("other ");
    setting.title = tr("On the right");
    setting.fallback.reset();
    if (row_ == nullptr || row_->objectName() != setting.name) {
        delete row_;
        row_ = new SettingRow(setting);
        row_place_->addWidget(row_);
        connect(row_, &SettingRow::previewed, &comparison_, &Comparison::setValue);
        connect(row_, &SettingRow::chosen, &comparison_, &Comparison::setValue);
    }
    row_->showValue(comparison_.value());
    state_->setText(comparison_.other().state() == Document::State::Working
                        ? tr("Making the other world…")
                        : tr("It gets its full detail once you keep it."));
}

} // namespace craton
