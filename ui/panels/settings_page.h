#pragma once

#include "ui/document/drift_watch.h"
#include "ui/document/preferences.h"
#include "ui/panels/legend_view.h"
#include "ui/panels/setting_row.h"

namespace craton {

/// The page of whatever the lens shows. For a stage it has the stage's layers, their legend and
/// its parameters; for the finished map, a few plain dials, and
/// all the parameters under Advanced.
class SettingsPage : public QWidget {
    Q_OBJECT

public:
    SettingsPage(Document& document, Lens& lens, DriftWatch& drift, Preferences& preferences);

private:
    QWidget* makeOverview();
    void addRow(const ParameterSpec& spec);
    void followLens();
    void followRecipe();
    void listLayers(Stage stage);
    void releaseGround();

    Document& document_;
    Lens& lens_;
    QVBoxLayout* body_;
    QPushButton* back_;
    QLabel* title_;
    QLabel* summary_;
    /// The seed and the dials.
    QWidget* overview_;
    QComboBox* layers_;
    LegendView* legend_;
    QToolButton* legend_fold_;
    QToolButton* advanced_;
    QWidget* drift_offer_;
    QWidget* device_;
    /// Over each stage's rows, under Advanced.
    std::map<Stage, QLabel*> headings_;
    /// Takes back whatever overrules the settings: imported heights, or the author's nuclei.
    QPushButton* release_;
    std::vector<std::pair<const ParameterSpec*, SettingRow*>> rows_;
};

} // namespace craton
