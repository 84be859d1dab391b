#include "ui/play/key_claims.h"

#include "core/base/workers.h"
#include "core/play/module_keys.h"

#include <QMenuBar>

namespace hexlens {
namespace {

bool isAmong(const QKeySequence& key, const QList<Key>& claimed)
{
    return !key.isEmpty() && claimed.contains(moduleKeyOf(key[0]));
}

/// The same letter with more modifiers. Empty if all are taken.
QKeySequence spareKeyFor(const QKeySequence& lost, const QList<Key>& claimed, const QSet<QKeySequence>& taken)
{
    for (const Qt::Modifiers modifiers :
         {Qt::CTRL | Qt::SHIFT, Qt::CTRL | Qt::ALT, Qt::ALT | Qt::SHIFT, Qt::CTRL | Qt::ALT | Qt::SHIFT}) {
        if (const QKeySequence spare(modifiers | lost[0].key());
            !isAmong(spare, claimed) && !taken.contains(spare))
            return spare;
    }
    return {};
}

} // namespace

Key moduleKeyOf(QKeyCombination pressed)
{
    // Java reports the key, and Qt the sign that Shift makes of it. These are the commonest keyboard's.
    const QStringView signs(u")!@#$%^&*({}<>?:\"_|~");
    const QStringView plain(u"0123456789[],./;'-\\`");
    const Qt::KeyboardModifiers held = pressed.keyboardModifiers();
    QString name = QKeySequence(pressed.key() == Qt::Key_Return ? Qt::Key_Enter : pressed.key()).toString();
    if (name.size() == 1 && held.testFlag(Qt::KeypadModifier))
        name.prepend("Num "_L1);
    else if (name.size() == 1 && held.testFlag(Qt::ShiftModifier) && signs.contains(name))
        name = plain[signs.indexOf(name)];

    const auto bit = [&](Qt::KeyboardModifier modifier, int value) {
        return held.testFlag(modifier) ? value : 0;
    };
    const int code = Key::typed(name).code;
    return code == 0 ? Key{}
                     : Key{code, bit(Qt::ShiftModifier, Key::shift) | bit(Qt::ControlModifier, Key::control)
                                     | bit(Qt::AltModifier, Key::alt) | bit(Qt::MetaModifier, Key::meta)};
}

KeyClaims::KeyClaims(const Desk& desk, QMenuBar& menus, const TableWindows& windows)
    : QObject(desk.window), m_desk(desk), m_windows(&windows)
{
    for (QAction* action : desk.actions->all()) {
        if (!action->shortcut().isEmpty())
            m_usualKeys.append({action, action->shortcuts()});
    }
    for (QAction* menu : menus.actions())
        m_menuTitles.append({menu, menu->text()});

    // The pieces on the table tell most of the keys at once. The whole module can wait for the first picture.
    m_afterOpening.setSingleShot(true);
    m_afterOpening.setInterval(std::chrono::seconds(1));
    const auto surveyModule = [this] {
        if (const std::shared_ptr<const Catalog> catalog = m_isSurveyed ? m_desk.catalog->get() : nullptr)
            survey(catalog);
    };
    connect(&m_afterOpening, &QTimer::timeout, this, surveyModule);
    connect(desk.catalog, &ModuleCatalog::ready, this, surveyModule);
    connect(desk.editor, &Editor::workspaceChanged, this, &KeyClaims::follow);
    connect(&windows, &TableWindows::changed, this, &KeyClaims::follow);
}

void KeyClaims::follow()
{
    if (m_module != m_desk.document->game()->module) {
        discardElsewhere(std::exchange(m_module, m_desk.document->game()->module));
        m_job.cancel();
        m_keysInPlay.clear();
        m_isSurveyed = false;
    }
    if (m_desk.editor->isPlaying() && !std::exchange(m_isSurveyed, true)) {
        survey(nullptr);
        m_afterOpening.start();
    }
    reassign();
}

void KeyClaims::survey(const std::shared_ptr<const Catalog>& catalog)
{
    m_job.start(
        [catalog, view = m_desk.document->view()](const Progress& /*progress*/) {
            return keysListenedTo(*view) + (catalog ? keysListenedTo(catalog->view) : QList<Key>());
        },
        [this](const QList<Key>& keys) {
            m_keysInPlay = keys;
            reassign();
        });
}

void KeyClaims::reassign()
{
    const QList<Key> claimed = m_windows->keys() + (m_desk.editor->isPlaying() ? m_keysInPlay : QList<Key>());
    const auto isClaimed = [&](const QKeySequence& key) {
        return !claimed.isEmpty() && isAmong(key, claimed);
    };
    QSet<QKeySequence> taken;
    for (const auto& [action, usual] : std::as_const(m_usualKeys))
        taken.unite({usual.begin(), usual.end()});

    for (const auto& [action, usual] : std::as_const(m_usualKeys)) {
        QList<QKeySequence> keys = usual;
        keys.removeIf(isClaimed);
        if (const QKeySequence spare =
                keys.isEmpty() ? spareKeyFor(usual.first(), claimed, taken) : QKeySequence();
            !spare.isEmpty())
            keys.append(*taken.insert(spare));
        if (keys != action->shortcuts())
            ActionRegistry::setKeys(*action, keys);
    }
    for (const auto& [menu, title] : std::as_const(m_menuTitles))
        menu->setText(isClaimed(QKeySequence::mnemonic(title)) ? QString(title).remove(u'&') : title);
}

QAction* KeyClaims::usualOwnerOf(const Key& key) const
{
    for (const auto& [action, usual] : m_usualKeys) {
        if (action->isVisible()
            && std::ranges::any_of(usual, [&](const QKeySequence& own) { return isAmong(own, {key}); }))
            return action;
    }
    return nullptr;
}

} // namespace hexlens
