#pragma once

#include "ui/document/scene_source.h"

namespace craton {

/// A second world that differs from a document's in one parameter, and follows its other edits.
class Comparison : public QObject {
    Q_OBJECT

public:
    /// Begins with another plate method, or else with the first parameter that has an effect.
    Comparison(Document& document, const Lens& lens);

    /// The parameters that would make a difference.
    std::vector<const ParameterSpec*> candidates() const;
    const ParameterSpec& parameter() const { return *parameter_; }
    const ParameterValue& value() const { return value_; }
    /// Picks a value that shows what the parameter does.
    void vary(const ParameterSpec& parameter);
    void setValue(const ParameterValue& value);

    const Document& other() const { return other_; }
    const SceneSource& source() const { return source_; }
    /// Gives the document the other value, in one undo step.
    void keepOther();

Q_SIGNALS:
    void changed();

private:
    void follow();

    Document& document_;
    const ParameterSpec* parameter_ = nullptr;
    ParameterValue value_;
    Document other_;
    SceneSource source_;
};

} // namespace craton
