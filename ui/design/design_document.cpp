#include "ui/design/design_document.h"

namespace hexlens {

/// It keeps drafts, which share what they have in common. A design is worked out again on the way back.
class DesignDocument::Step final : public QUndoCommand {
public:
    Step(DesignDocument& document, const QString& title, const Design& next, Selection selection)
        : QUndoCommand(title),
          m_document(&document),
          m_before{document.design().draft(), document.selection()},
          m_after{next.draft(), std::move(selection)},
          m_atHand(next)
    {
    }

    void undo() override { goTo(m_before); }
    void redo() override { goTo(m_after); }

private:
    struct Moment {
        ModuleDraft draft;
        Selection selection;
    };

    void goTo(const Moment& moment)
    {
        const std::optional<Design> known = std::exchange(m_atHand, {});
        if (!known)
            m_document->m_report = {};
        m_document->show(known ? *known : m_document->design().with(moment.draft), moment.selection);
    }

    DesignDocument* m_document;
    Moment m_before;
    Moment m_after;
    std::optional<Design> m_atHand;
};

DesignDocument::DesignDocument(const Design& design, QObject* parent)
    : QObject(parent),
      m_opened(design),
      m_design(design),
      m_images(std::make_shared<ImageStore>(design.module()->assets())),
      m_selection{design.draft().root().id}
{
}

DesignDocument::~DesignDocument()
{
    m_history.disconnect();
}

void DesignDocument::select(const Selection& selection)
{
    if (selection == m_selection
        || (selection.image.isEmpty() && m_design.element(selection.component) == nullptr))
        return;
    m_selection = selection;
    m_preview.reset();
    emit selectionChanged();
    emit shownChanged();
}

QJsonObject DesignDocument::forSelected(QJsonObject order) const
{
    if (const Element* element = selected())
        order.insert("component"_L1, m_design.tree().addressOf(*element));
    else
        order.insert("image"_L1, m_selection.image);
    return order;
}

Result<Edited> DesignDocument::run(const QList<QJsonObject>& orders) const
{
    Edited all{m_design, {}};
    for (const QJsonObject& order : orders) {
        const Result<Edited> one = applyDesignOrder(all.design, order);
        TRY(one);
        all.design = one->design;
        all.report.append(one->report);
        all.added = one->added;
    }
    return all;
}

Result<void> DesignDocument::attempt(const QString& title, const QList<QJsonObject>& orders)
{
    const Result<Edited> edited = run(orders);
    if (!edited || edited->design.draft().holdsTheSameAs(m_design.draft())) {
        preview({});
        return edited ? Result<void>() : fail(edited.error());
    }
    Selection next = edited->added == ComponentId::None ? m_selection : Selection{edited->added};
    if (!next.image.isEmpty() && orders.last()["do"_L1] == "rename"_L1)
        next.image = orders.last()["to"_L1].toString();
    const Element* stays = selected();
    while (stays != nullptr && edited->design.element(next.component) == nullptr) {
        next.component = m_design.idOf(*stays);
        stays = m_design.tree().parentOf(*stays);
    }
    m_report = edited->report;
    m_history.push(new Step(*this, title, edited->design, next));
    return {};
}

bool DesignDocument::apply(const QString& title, const QList<QJsonObject>& orders)
{
    const Result<void> done = attempt(title, orders);
    if (done)
        return true;
    QList<QJsonObject> forced = orders;
    for (QJsonObject& order : forced)
        order.insert("force"_L1, true);
    std::function<void()> anyway;
    if (run(forced)) {
        // Its addresses hold only as long as nothing else has changed.
        anyway = [this, title, forced, then = m_design.draft()] {
            if (m_design.draft().holdsTheSameAs(then))
                apply(title, forced);
        };
    }
    emit refused(done.error().message, anyway);
    return false;
}

void DesignDocument::preview(const QJsonObject& order)
{
    if (order.isEmpty() && !m_preview)
        return;
    QJsonObject forced = order;
    forced.insert("force"_L1, true);
    const Result<Edited> edited = order.isEmpty() ? fail(QString()) : run({forced});
    m_preview = edited ? std::optional(edited->design) : std::nullopt;
    emit shownChanged();
}

void DesignDocument::show(const Design& design, const Selection& selection)
{
    if (!design.draft().hasSameFiles(m_design.draft()))
        m_images = std::make_shared<ImageStore>(design.module()->assets());
    m_design = design;
    m_preview.reset();
    const bool isThere = selection.image.isEmpty() || design.module()->assets().imageEntry(selection.image);
    const Selection old =
        std::exchange(m_selection, isThere ? selection : Selection{design.draft().root().id});
    emit changed();
    if (old != m_selection)
        emit selectionChanged();
    emit shownChanged();
}

} // namespace hexlens
