#pragma once

#include "core/design/orders/design_orders.h"
#include "core/render/image_store.h"

#include <QUndoStack>

namespace hexlens {

/// The module that is being designed, what is selected in it, and its history.
class DesignDocument : public QObject {
    Q_OBJECT

public:
    /// A component, or else an image.
    struct Selection {
        ComponentId component = ComponentId::None;
        QString image{};

        bool operator==(const Selection&) const = default;
    };

    DesignDocument(const Design& design, QObject* parent);
    ~DesignDocument() override;

    const Design& design() const { return m_design; }
    const Design& asOpened() const { return m_opened; }
    /// With what is being typed, for pictures.
    const Design& shown() const { return m_preview ? *m_preview : m_design; }
    const std::shared_ptr<ImageStore>& images() const { return m_images; }
    QUndoStack& history() { return m_history; }
    /// Of the last order.
    const EditReport& report() const { return m_report; }

    const Selection& selection() const { return m_selection; }
    /// Null for an image.
    const Element* selected() const { return m_design.element(m_selection.component); }
    void select(const Selection& selection);
    /// An order with the field that names the selected component.
    QJsonObject forSelected(QJsonObject order) const;

    /// All of them as one step of the history, or none. What they add is selected.
    bool apply(const QString& title, const QList<QJsonObject>& orders);
    /// The same, but a refusal is the caller's to show.
    Result<void> attempt(const QString& title, const QList<QJsonObject>& orders);
    /// An empty order ends the preview.
    void preview(const QJsonObject& order);

signals:
    void changed();
    void selectionChanged();
    /// After a change, a new selection or a preview.
    void shownChanged();
    /// `anyway` is set if all that stands in the way is what would break.
    void refused(const QString& message, const std::function<void()>& anyway);

private:
    class Step;

    Result<Edited> run(const QList<QJsonObject>& orders) const;
    void show(const Design& design, const Selection& selection);

    Design m_opened;
    Design m_design;
    std::optional<Design> m_preview;
    std::shared_ptr<ImageStore> m_images;
    Selection m_selection;
    EditReport m_report;
    QUndoStack m_history;
};

} // namespace hexlens
