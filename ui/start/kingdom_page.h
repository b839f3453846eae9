#pragma once

#include "core/model/recipe.h"
#include "ui/document/worker.h"
#include "ui/start/tracing_view.h"

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace craton {

/// Where the author draws one land, or traces it from a map, before there is a planet.
class KingdomPage : public QWidget {
    Q_OBJECT

public:
    KingdomPage();

    /// Lays a picture on the sheet in place of all that was drawn, and takes its coast.
    void open(const QString& path);
    bool isReady() const { return !worker_.isBusy() && whyNotReady().isEmpty(); }
    /// `made` follows, unless it fails.
    void make();

Q_SIGNALS:
    void readinessChanged();
    void made(const craton::Recipe& recipe);

private:
    void addPens(QBoxLayout& side);
    void addSettings(QBoxLayout& side);
    void pickPen(TracingSheet::Pen pen);
    void take(const TracingSheet::Line& line);
    void lay(TracingSheet sheet);
    void refresh();
    void refreshLand();
    double kmPerPx() const;
    std::array<bool, 4> goesOn() const;
    QString whyNotReady() const;

    TracingSheet sheet_;
    bool has_land_ = false;
    /// What is under way or has just failed. It stands in place of the pen's hint.
    QString news_;
    int attempt_ = 0;

    TracingView* view_;
    QButtonGroup* pens_;
    QLabel* hint_;
    QLabel* status_;
    QPushButton* undo_;
    QSpinBox* distance_;
    std::array<QCheckBox*, 4> edges_{};
    QCheckBox* frays_;
    QComboBox* climate_;
    QLineEdit* name_;
    Worker worker_;
};

} // namespace craton
