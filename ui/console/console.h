#pragma once

#include "ui/panels/setting_row.h"

#include <QUndoStack>

namespace craton {

/// One thing that the console reads and sets. `setting.name` is its key.
struct ConsoleKey {
    SettingSpec setting;
    std::function<ParameterValue()> read;
    /// Gets a value of the setting's type and within its range. It may throw `InputError`.
    std::function<void(const ParameterValue&)> write;
    /// Why it would change nothing just now, or an empty string. Optional.
    std::function<QString()> why_no_effect{};
};

/// Understands the lines typed into the console. It holds no widget. sources.cpp adds its keys.
class Console : public QObject {
    Q_OBJECT

public:
    struct Reply {
        QStringList lines;
        bool is_error = false;
    };

    explicit Console(QUndoStack& undo_stack) : undo_stack_(undo_stack) {}

    void add(ConsoleKey key) { keys_.push_back(std::move(key)); }
    const std::vector<ConsoleKey>& keys() const { return keys_; }

    Reply run(const QString& line);
    /// The words that could finish the last word of `line`.
    QStringList completions(const QString& line) const;
    /// `line` with its last word finished as far as all of its completions agree.
    QString completed(const QString& line) const;

Q_SIGNALS:
    void cleared();
    /// The recipe's parameters go back to their defaults together, as one undo step.
    void resettingAll();

private:
    Reply obey(const QString& verb, const QStringList& words);
    /// By its whole key, or by the part after the dot if only one has it. Null otherwise.
    const ConsoleKey* lookFor(const QString& name) const;
    const ConsoleKey& find(const QString& name) const;
    QStringList list(const std::function<bool(const ConsoleKey&)>& wanted) const;
    QStringList travel(bool back);

    QUndoStack& undo_stack_;
    std::vector<ConsoleKey> keys_;
};

} // namespace craton
