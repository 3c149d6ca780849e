import './kit/theme.css';
