#include "ui/document/identity.h"

#include "ui/document/preferences.h"

#include <QPointer>

namespace hexlens {
namespace {

constexpr auto wantsKeyringKey = "player/usesKeyring"_L1;
/// Asking a keyring may bring up its own dialog, so it is asked only if it has something.
constexpr auto isInKeyringKey = "player/isInKeyring"_L1;

} // namespace

Identity::Identity(Desktop desktop) : m_desktop(std::move(desktop))
{
    if (!m_desktop.readPassword || !Preferences().value(isInKeyringKey).toBool())
        return;
    m_desktop.readPassword([self = QPointer(this)](const QString& kept) {
        if (self == nullptr || self->m_password || kept.isEmpty())
            return;
        self->m_password = PlayerId(kept);
        emit self->recalled();
    });
}

bool Identity::isToBeKept()
{
    return Preferences().value(wantsKeyringKey, true).toBool();
}

void Identity::use(const PlayerId& password, bool keepsIt)
{
    m_password = password;
    Preferences preferences;
    if (!hasKeyring())
        return;
    preferences.setValue(wantsKeyringKey, keepsIt);
    if (!keepsIt && !preferences.value(isInKeyringKey).toBool())
        return;
    m_desktop.keepPassword(keepsIt ? password.text() : QString(),
                           [self = QPointer(this), keepsIt](bool isDone) {
                               Preferences().setValue(isInKeyringKey, keepsIt && isDone);
                               if (self != nullptr && keepsIt && !isDone)
                                   emit self->couldNotKeep();
                           });
}

} // namespace hexlens
