#pragma once

#include "ui/tools/toolbox.h"

namespace craton {

/// Hands the cursor to whichever selectable has the best hit.
class SelectTool : public Tool {
    Q_OBJECT

public:
    explicit SelectTool(Toolbox& toolbox);

    Qt::CursorShape hover(const Pointer& pointer) override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void click(const Pointer& pointer) override;
    bool cancel() override;

private:
    std::pair<Selectable*, Hit> bestHit(const Pointer& pointer) const;

    Toolbox& toolbox_;
    Selectable* held_ = nullptr;
    /// Where the press was, until the cursor has left it.
    std::optional<QPointF> start_;
};

} // namespace craton
