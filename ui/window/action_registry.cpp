#include "ui/window/action_registry.h"

#include "core/base/text.h"
#include "ui/widgets/icons.h"

#include <QMenu>

namespace hexlens {

QAction* ActionRegistry::add(QMenu* menu, const ActionSpec& spec, const QObject* receiver,
                             const std::function<void()>& run)
{
    QAction* action = add(spec.id, menu->addAction(spec.text));
    setKeys(*action, spec.keys);
    if (spec.icon)
        action->setIcon(themedIcon(spec.icon));
    QObject::connect(action, &QAction::triggered, receiver, run);
    return action;
}

void ActionRegistry::setKeys(QAction& action, const QList<QKeySequence>& keys)
{
    const auto note = [](const QKeySequence& key) {
        return key.isEmpty() ? QString() : u" (%1)"_s.arg(key.toString(QKeySequence::NativeText));
    };
    QString hint = action.toolTip();
    if (const QString old = note(action.shortcut()); hint.endsWith(old))
        hint.chop(old.size());
    action.setShortcuts(keys);
    if (!keys.isEmpty() || hint != action.toolTip())
        action.setToolTip(hint + note(action.shortcut()));
}

QAction* ActionRegistry::add(const char* id, QAction* action)
{
    Q_ASSERT_X(!m_actions.contains(id), id, "two actions have this id");
    action->setObjectName(QLatin1StringView(id));
    m_actions.insert(id, action);
    return action;
}

QAction* ActionRegistry::find(const char* id) const
{
    Q_ASSERT_X(m_actions.contains(id), id, "no action has this id");
    return m_actions.value(id);
}

QList<QAction*> ActionRegistry::find(std::initializer_list<const char*> ids) const
{
    QList<QAction*> found;
    for (const char* id : ids)
        found.append(find(id));
    return found;
}

} // namespace hexlens
