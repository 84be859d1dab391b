#pragma once

#include <QAction>
#include <QMap>

class QMenu;

namespace hexlens {

struct ActionSpec {
    const char* id; ///< also the object's name
    QString text;
    QList<QKeySequence> keys{};
    const char* icon = nullptr;
};

/// One window's lasting actions by id, so that a toolbar or a feature can use what another part has made.
class ActionRegistry {
public:
    /// Makes an action at the end of a menu.
    QAction* add(QMenu* menu, const ActionSpec& spec, const QObject* receiver,
                 const std::function<void()>& run);
    /// Takes in one that Qt has made.
    QAction* add(const char* id, QAction* action);

    /// It must have been added.
    QAction* find(const char* id) const;
    QList<QAction*> find(std::initializer_list<const char*> ids) const;
    QList<QAction*> all() const { return m_actions.values(); }

    /// Its tooltip names the first of them.
    static void setKeys(QAction& action, const QList<QKeySequence>& keys);

private:
    QMap<QByteArray, QAction*> m_actions;
};

} // namespace hexlens
