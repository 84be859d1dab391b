#include "ui/window/action_registry.h"

#include "core/base/text.h"
#include "ui/widgets/icons.h"

#include <QMenu>

namespace hexlens {

QAction* ActionRegistry::add(QMenu* menu, const ActionSpec& spec, const QObject* receiver,
                             const std::function<void()>& run)
{
    QAction* action = add(spec.id, menu->addAction(spec.text));
    action->setShortcuts(spec.keys);
    if (spec.icon)
        action->setIcon(themedIcon(spec.icon));
    if (!spec.keys.isEmpty())
        action->setToolTip(
            u"%1 (%2)"_s.arg(action->iconText(), spec.keys.first().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, receiver, run);
    return action;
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
