#include "ui/play/password_field.h"

#include "ui/dialogs/form_dialog.h"

namespace hexlens {

PasswordField::PasswordField(FormDialog& dialog, const Desk& desk)
    : m_identity(isSample(*desk.document->game()->module) ? nullptr : desk.identity), m_field(new QLineEdit)
{
    std::optional<PlayerId> known = desk.document->viewpoint().password;
    if (m_identity == nullptr)
        dialog.explain(Tr::tr("In the sample game, the passwords are \"red\" and \"blue\"."));
    else if (!known)
        known = m_identity->password();
    dialog.add("password", Tr::tr("&Password:"), m_field);
    m_field->setEchoMode(QLineEdit::Password);
    m_field->setText(known.value_or(PlayerId()).text());
    m_field->selectAll();
    if (m_identity != nullptr && m_identity->hasKeyring()) {
        m_keeps =
            dialog.add("keepsPassword", u" "_s, new QCheckBox(Tr::tr("&Keep it in the system's keyring")));
        m_keeps->setChecked(Identity::isToBeKept());
    } else if (m_identity != nullptr) {
        dialog.explain(Tr::tr(
            "This Hexlens was built without a keyring, so it asks for the password once at each start."));
    }
}

std::optional<PlayerId> PasswordField::value() const
{
    return m_field->text().isEmpty() ? std::nullopt : std::optional(PlayerId(m_field->text()));
}

void PasswordField::remember() const
{
    if (const std::optional<PlayerId> password = value(); password && m_identity != nullptr)
        m_identity->use(*password, m_keeps != nullptr && m_keeps->isChecked());
}

} // namespace hexlens
