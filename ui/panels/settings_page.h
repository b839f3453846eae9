#pragma once

#include "ui/document/drift_watch.h"
#include "ui/panels/legend_view.h"
#include "ui/panels/setting_row.h"

namespace craton {

/// The page of whatever the lens shows. For a stage it has the stage's layers, their legend and
/// its parameters; for the finished map, the few settings that matter most.
class SettingsPage : public QWidget {
    Q_OBJECT

public:
    SettingsPage(Document& document, Lens& lens, DriftWatch& drift);

private:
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
    QWidget* world_settings_;
    QComboBox* layers_;
    LegendView* legend_;
    QLabel* settings_title_;
    /// The plate method's row, and what belongs under it.
    QWidget* method_;
    /// Takes back whatever overrules the settings: imported heights, or the author's nuclei.
    QPushButton* release_;
    std::vector<std::pair<const ParameterSpec*, SettingRow*>> rows_;
};

} // namespace craton
