#pragma once

#include "ui/table/table_windows.h"

#include <QTimer>

class QMenuBar;

namespace hexlens {

/// The key as a module knows it. Null for one that Java has no number for, such as a modifier alone.
Key moduleKeyOf(QKeyCombination pressed);

/// Sees to it that a key has one meaning at a time. The keys of the module's windows are the module's, and in
/// play so are those of its pieces and buttons. A command of ours that loses its key gets a free one.
class KeyClaims : public QObject {
    Q_OBJECT

public:
    /// All of the window's actions must have been made.
    KeyClaims(const Desk& desk, QMenuBar& menus, const TableWindows& windows);

    /// Our command that has this key wherever the module does not claim it, or null.
    QAction* usualOwnerOf(const Key& key) const;

private:
    void follow();
    void survey(const std::shared_ptr<const Catalog>& catalog);
    void reassign();

    Desk m_desk;
    const TableWindows* m_windows;
    QList<std::pair<QAction*, QList<QKeySequence>>> m_usualKeys;
    QList<std::pair<QAction*, QString>> m_menuTitles;
    Module::Pointer m_module;
    QList<Key> m_keysInPlay;
    bool m_isSurveyed = false;
    QTimer m_afterOpening;
    Job m_job;
};

} // namespace hexlens
