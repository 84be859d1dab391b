#pragma once

#include "core/base/ids.h"
#include "ui/document/desktop.h"

#include <QObject>

namespace hexlens {

/// The user's own password. It lasts until the program ends, or in the system's keyring. No file gets it.
class Identity : public QObject {
    Q_OBJECT

public:
    explicit Identity(Desktop desktop);

    const std::optional<PlayerId>& password() const { return m_password; }
    bool hasKeyring() const { return m_desktop.keepPassword != nullptr; }
    /// Whether the user wants the keyring to have it.
    static bool isToBeKept();
    void use(const PlayerId& password, bool keepsIt);

signals:
    /// The keyring has answered, some time after the start.
    void recalled();
    void couldNotKeep();

private:
    Desktop m_desktop;
    std::optional<PlayerId> m_password;
};

} // namespace hexlens
