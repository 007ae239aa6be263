// The preview follows the two chosen games, so that Merge never acts on an earlier pair.
// Select2 announces a choice through jQuery alone.
django.jQuery("#pair select").on("change", (event) => event.target.form.submit());
