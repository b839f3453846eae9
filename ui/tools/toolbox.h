#pragma once

#include "ui/look/icons.h"
#include "ui/tools/nucleus_brush.h"

#include <QActionGroup>

namespace craton {

/// The tools, each with the action that picks it up, and the one in hand.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Document& document);

    QList<QAction*> actions() const { return actions_.actions(); }
    Tool& tool() const { return *in_hand_; }
    /// The tool in hand if it is a brush, or null.
    NucleusBrush* brush() const { return dynamic_cast<NucleusBrush*>(in_hand_); }
    void pickUpSelect();
    Markers& markers() { return markers_; }

    /// Brushes are disabled while there is a reason, which their tooltips give.
    void forbidPainting(const QString& reason);
    void deleteSelection();
    /// Takes back a drag, or else puts the brush down, or else drops the selection.
    void escape();
    void drawMarkers(QPainter& painter, const Projection& view) const;

Q_SIGNALS:
    /// Also when the brush changes its size.
    void toolChanged();
    void markersChanged();
    void refused(const QString& cause);

private:
    struct Entry {
        const char* name;
        Glyph glyph;
        QString title;
        QKeySequence key;
        QString tip;
    };

    void add(const Entry& entry, std::unique_ptr<Tool> tool);
    std::unique_ptr<Tool> makeBrush(Crust crust);

    Document& document_;
    Markers markers_;
    QActionGroup actions_;
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* in_hand_ = nullptr;
};

} // namespace craton
